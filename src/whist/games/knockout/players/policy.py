"""How every seat plays a world out: Normal's tips, near enough, for every column at once."""

import numpy as np
from numpy.typing import NDArray

from whist.games.knockout.players.dog import FEW_HIGHER
from whist.games.knockout.view import View
from whist.games.search import Masks, Playout, count, first_of, highest, lowest, only_if


class Maxims:
    """A `Policy`."""

    def __init__(self, view: View) -> None:
        seats, out = view.rules.seats, view.facts["out"]
        self._is_dog = np.array([seat in view.dogs for seat in seats])
        still_in = [place for place, seat in enumerate(seats) if seat not in out]
        # By leader: who plays last, passing over those who are out.
        self._last = np.array(
            [
                max(still_in, key=lambda at: (at - leader) % len(seats))
                for leader in range(len(seats))
            ]
        )

    def __call__(self, at: Playout) -> Masks:
        if at.tricks_left == 1 or not at.hand.any():
            return at.hand
        is_last = at.turn == self._last[at.leader]
        card = _card(at, is_last)
        if not self._is_dog.any():
            return card
        return np.where(self._is_dog[at.turn], _dogs_card(at, is_last), card)


def _card(at: Playout, is_last: NDArray[np.bool_]) -> Masks:
    leading = at.led == 0
    if leading.all():
        return _lead(at)
    high = highest(only_if(~is_last, at.winners & at.led))
    card = first_of(high, lowest(first_of(at.winners, at.legal)))
    return np.where(leading, _lead(at), card) if leading.any() else card


def _dogs_card(at: Playout, is_last: NDArray[np.bool_]) -> Masks:
    """No card is a knock."""
    card, trumps = lowest(at.hand), at.layout.trumps
    higher = count(at.layout.beaters(card) & at.layout.suit_of(card) & at.unseen)
    is_high = higher <= np.where(card & trumps, 0, FEW_HIGHER)
    return only_if(is_high | is_last | (at.led != 0) & (at.led != trumps), at.winners)


def _lead(at: Playout) -> Masks:
    trumps = at.hand & at.layout.trumps
    masters = at.layout.masters(at.hand, at.unseen)
    long_trumps = only_if(2 * count(trumps) > count(at.hand), trumps)
    return highest(first_of(masters & trumps, long_trumps, masters, at.hand ^ trumps))
