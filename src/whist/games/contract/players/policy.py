"""The maxims of play. Normal goes by them, and Hard supposes that everyone will."""

import numpy as np
from numpy.typing import NDArray

from whist.games.contract.players.counting import Count
from whist.games.contract.view import View
from whist.games.search import Masks, Playout, count, first_of, highest, layout_of, lowest, only_if
from whist.games.search.playout import Numbers

Flags = NDArray[np.bool_]

_SMALL_TRUMP = 3
"""One with this many above it is likely to be beaten if it is led."""
_NO_TRUMP_MARGIN = 0.5
"""With no trump, a hand gives up a winner only if it counts this many tricks to spare."""


class Maxims:
    """A `Policy`. Each seat goes by its own cards, its own bid and what has been played."""

    def __init__(self, view: View, bids: Numbers) -> None:
        """`bids` are by seat and column."""
        self._needs = bids - np.array([[view.tricks_won[seat]] for seat in view.rules.seats])
        self._margin = 0 if view.trump else _NO_TRUMP_MARGIN
        self._scoring = view.rules.scoring
        self._count = Count(view, view.played)
        layout, higher = layout_of(view.ranking), self._count.higher
        self._trumps = layout.trumps
        self._masters = layout.mask(card for card in higher if not higher[card])
        self._small = layout.mask(card for card in higher if higher[card] >= _SMALL_TRUMP)

    def __call__(self, at: Playout) -> Masks:
        if at.tricks_left == 1:
            return at.hand
        need = self._wanted(at)
        wants_all = (need < 0) | (need >= at.tricks_left)
        top_trumps = at.hand & self._trumps & -np.maximum(highest(at.unseen & self._trumps), 1)
        ducks = (count(top_trumps) >= need) & ~wants_all
        if at.place == 0:
            to_lose = self._lead_to_lose(at, need == 0, top_trumps)
            return np.where(ducks, to_lose, self._lead_to_win(at, top_trumps))
        has_spare = (self._count.tricks(at.hand, at.tricks_left) > need + self._margin) & ~wants_all
        makes_bid = (need == 1) & (at.winners != 0) & _is_last(at)
        return np.where(ducks, self._duck(at), self._try_to_win(at, has_spare | makes_bid))

    def _wanted(self, at: Playout) -> Numbers:
        """The tricks to play for: those that the bid needs, for as long as it can be made."""
        need: Numbers = at.of(self._needs) - at.of(at.tricks)
        if self._scoring == "difference":
            return need.clip(0)
        if self._scoring == "exact":
            is_lost = (need < 0) | (need > at.tricks_left)
            return np.where(is_lost, at.tricks_left * self._spoils_by_winning(at), need)
        return need

    def _spoils_by_winning(self, at: Playout) -> Flags:
        """A trick is left to whoever has their bid, and taken if there are too few to go round."""
        needs = self._needs - at.tricks
        are_scarce: Flags = (needs * (needs <= at.tricks_left)).clip(0).sum(
            axis=0
        ) >= at.tricks_left
        if at.place == 0:
            return are_scarce
        ahead: Numbers = at.of(needs, at.ahead)
        takes: Flags = (ahead == at.tricks_left) | (are_scarce & (ahead != 0))
        return takes

    def _lead_to_lose(self, at: Playout, has_bid: Flags, top_trumps: Masks) -> Masks:
        """A small trump goes while others must follow: kept, it may be forced to ruff.

        With no trump, even a small card wins once those above it have gone.
        """
        if not self._trumps:
            return lowest(first_of(at.hand ^ at.layout.masters(at.hand, at.unseen), at.hand))
        others_may_follow = (at.voids & self._trumps == 0).sum(axis=0) > 1
        small_trumps = at.hand & self._trumps & self._small & ~top_trumps
        risky = only_if(has_bid & others_may_follow, small_trumps)
        return lowest(first_of(risky, at.hand))

    def _lead_to_win(self, at: Playout, top_trumps: Masks) -> Masks:
        side = at.hand & ~self._trumps
        for_a_ruff = only_if(side != at.hand, at.layout.shortest(side))
        return highest(first_of(top_trumps, side & self._masters, for_a_ruff, at.hand))

    def _duck(self, at: Playout) -> Masks:
        """The highest card that loses. If all win, the lowest, while it may still be beaten."""
        must_win = highest(at.winners) if _is_last(at) else lowest(at.winners)
        return first_of(highest(at.legal ^ at.winners), must_win)

    def _try_to_win(self, at: Playout, has_spare: Flags) -> Masks:
        """A hand that counts more than it needs wins high, and loses high outside trumps."""
        cheap_will_do = _is_last(at) | (at.hand & at.led == 0)
        winner = np.where(cheap_will_do & ~has_spare, lowest(at.winners), highest(at.winners))
        high_loser = highest(only_if(has_spare, at.legal & ~self._trumps))
        return first_of(winner, high_loser, lowest(at.legal))


def _is_last(at: Playout) -> bool:
    return at.place == at.players - 1


def bids_of(view: View, columns: int) -> Numbers:
    """By seat and column, with 0 for those who have yet to bid."""
    return np.repeat([[view.bids.get(seat, 0)] for seat in view.rules.seats], columns, axis=1)
