"""Classic Whist at many tables at once."""

import numpy as np

from whist.games import simulator
from whist.games.classic.house_rules import Rules
from whist.games.simulator import Masks, Numbers
from whist.games.simulator.cards import TRUMPS, count, mask_of
from whist.games.view import View
from whist.rules import PACK, Rank, Tally, score_hand

_TRICKS, _HONOURS = 13, 4
_FROM_JACKS_UP = mask_of(card for card in PACK if card.rank >= Rank.JACK)


class Tables(simulator.Tables):
    rules: Rules
    _north_south: Masks
    """The cards that they were dealt."""

    def _open(self, view: View) -> None:
        self._north_south = self.hands[0] | self.hands[2]
        super()._open(view)

    def _laid_aside(self) -> Masks:
        """The turned card is the dealer's."""
        return np.zeros_like(self.hand)

    def points(self) -> Numbers:
        honours, before = (
            TRUMPS.take(self.ranking) & _FROM_JACKS_UP,
            Tally(*self.score[:2, 0].tolist()),
        )
        # With no trump there are none, which scores as two each does.
        ours = np.where(honours, count(self._north_south & honours), _HONOURS // 2)
        scores = [
            score_hand(
                self.rules.scoring, before, Tally(won, _TRICKS - won), Tally(held, _HONOURS - held)
            )
            for won in range(_TRICKS + 1)
            for held in range(_HONOURS + 1)
        ]
        gains = np.array([[it.after.ns - before.ns, it.after.ew - before.ew] * 2 for it in scores])
        points: Numbers = gains[self.side_tricks()[0] * (_HONOURS + 1) + ours].T
        return points
