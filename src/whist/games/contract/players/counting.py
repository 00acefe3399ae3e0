"""Counting a hand: each card's chance of a trick, and the bid that they add up to."""

from collections.abc import Sequence

from whist.games.cards import AnyCard
from whist.games.contract.players.chances import Setting
from whist.games.contract.players.one_card import chance_of_the_trick
from whist.games.contract.players.stakes import aim
from whist.games.contract.view import View
from whist.games.sure_things import certain_trumps
from whist.rules import Suit

_SURE = 31
"""A chance is counted in whole parts, of which there are so many."""
_CAUTION = 0.035
"""Tricks taken off for each card dealt: it is easier to lose a trick than to find one."""
_NO_TRUMP_CAUTION = 0.25
"""And with no trump, this much more: a winner is no use to a hand that never gets the lead."""
_HEED = 0.8
"""How far the count shrinks, by the share of the tricks that others have bid beyond their own."""


class Count:
    """What the view's cards are worth, once these have gone."""

    def __init__(self, view: View, gone: Sequence[AnyCard] = ()) -> None:
        self._view = view
        left = {*view.pack}.difference(gone, [view.turned])
        self.higher: dict[AnyCard, int] = {
            card: place
            for suit in Suit
            for place, card in enumerate(view.ranking.best_first(suit, left))
        }
        """How many of its suit are above each card."""
        self._setting = Setting.of(view, len(left))

    def chance(self, card: AnyCard, leads: bool = False) -> float:
        """That it takes a trick."""
        view = self._view
        is_trump = view.ranking.suit_of(card) is view.trump
        return self._setting.chance(len(view.hand), leads, is_trump, self.higher[card])

    def tricks(self, leads: bool = False) -> float:
        return sum(round(_SURE * self.chance(card, leads)) for card in self._view.hand) / _SURE


def counted(view: View, heeding: bool = True) -> float:
    """The tricks that the seat to bid expects: no fewer than its trumps are certain to take."""
    if view.cards == 1:
        return chance_of_the_trick(view, heeding)
    excess = sum(view.bids.values()) / view.cards - len(view.bids) / view.rules.players
    caution = _CAUTION * view.cards + (0 if view.trump else _NO_TRUMP_CAUTION)
    expected = Count(view).tricks(leads=not view.bids) * (1 - _HEED * excess * heeding) - caution
    return min(max(expected, certain_trumps(view.ranking, view.hand, view.unseen)), view.cards)


def aimed(view: View) -> float:
    """That count, leaning to the bids that pay more."""
    return aim(view.rules, view.cards, counted(view))
