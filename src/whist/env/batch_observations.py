"""`Layout.observe` for a whole batch at once."""

import numpy as np

from whist.env.layout import Layout, Observation
from whist.games.classic.players.hard.positions import UNPLAYED, Array, Positions

_LAYOUT = Layout()
_FOUR = np.arange(4, dtype=np.int8)


def observations(at: Positions, tricks: Array) -> Observation:
    """What the seat whose turn it is may know. Every hand is as many cards in as the others."""
    n, played = len(at.turn), int(at.played[0])
    rows, turn = np.arange(n), at.turn[:, None]
    when, seat = at.when.reshape(n, 52), (at.holder.reshape(n, 52) - turn) & 3
    gone, mine = when != UNPLAYED, seat == 0
    observed = np.zeros((n, _LAYOUT.size), np.int8)
    parts = _LAYOUT.split(observed)

    parts["hand"][:] = mine & ~gone
    for place in range(4):
        parts["played"][:, place] = gone & (seat == place)
    parts["table"][:] = gone & (when >= played - played % 4)
    parts["order"][:] = (when + 1) * gone
    # Where there is no such card, its index of -1 only writes a 0.
    parts["winning"][rows, at.best] = at.best >= 0
    parts["turned"][rows, at.turned] = at.turned >= 0
    parts["shown"][rows, at.turned] = (at.turned >= 0) & ~(gone | mine)[rows, at.turned]

    seats = (turn + _FOUR) & 3
    parts["trump"][:] = at.trump[:, None] == _FOUR
    parts["led"][:] = at.led[:, None] == _FOUR
    parts["voids"][:] = at.voids[rows[:, None], :, seats]
    parts["dealer"][:] = seats == at.dealer[:, None]
    parts["turn"][:, 0] = played < 52
    parts["tricks"][:] = tricks[rows[:, None], seats & 1]
    parts["held"][:] = 13 - played // 4 - (_FOUR + played % 4 > 3)
    return observed
