"""Each card's chance of a trick, fitted to the tricks that the maxims take against themselves."""

from math import exp, prod
from typing import NamedTuple, Self

from whist.games.contract.house_rules import USUAL_CARDS
from whist.games.contract.view import View
from whist.rules import Suit

WEIGHTS = {
    "trump": (-0.215, -0.167, -0.172, 0.018, 0.36, -0.005, -0.001),
    "side": (-0.387, 3.087, 0.336, 0.147, 3.131, -0.577, 0.321),
    "forced trump": (-0.136, -0.147, -0.157, 0.008, 0.333, -0.018, -0.0),
    "forced side": (-0.637, 3.678, -1.838, 0.232, 1.102, -0.577, 0.567),
    "no trump": (-0.62, 2.431, -7.208, 0.008, 1.794, 0.13, -0.011),
}
"""For each kind of card, by the `terms`. `python -m training.contract_count` fits them."""


class Setting(NamedTuple):
    """All that a card's chance depends on, besides the card and its holder."""

    rivals: int
    side: str
    """The kind of the cards that are not trumps."""
    trump: str
    suit_length: float | None
    """None in a hand that the usual rules could deal, which has a closer fit of its own."""

    @classmethod
    def of(cls, view: View, cards_in_play: int) -> Self:
        rules = view.rules
        side, trump = ("forced side", "forced trump") if rules.must_trump else ("side", "trump")
        side = side if view.trump else "no trump"
        is_usual = side == "side" and view.cards <= USUAL_CARDS and not rules.short_pack
        return cls(rules.players - 1, side, trump, None if is_usual else cards_in_play / len(Suit))

    def chance(self, cards: int, leads: bool, is_trump: bool, higher: int) -> float:
        """In a hand of that many cards, with `higher` above it in its suit."""
        if self.suit_length is None:
            return _usual_chance(self.rivals, cards, leads, is_trump, higher)
        weights = WEIGHTS[self.trump if is_trump else self.side]
        measures = terms(self.rivals, cards, leads, higher / self.suit_length)
        return min(1, exp(-sum(map(prod, zip(weights, measures, strict=True)))))


def terms(rivals: int, cards: int, leads: bool, above: float) -> tuple[float, ...]:
    """What tells against a card. `above` is the share of its suit that beats it."""
    never_led = 1 / cards, leads / cards**2
    return 1, *never_led, rivals, above * rivals, above * cards, above * rivals * cards


def _usual_chance(rivals: int, cards: int, leads: bool, is_trump: bool, higher: int) -> float:
    if is_trump:
        return exp(-0.021 * rivals * higher)
    never_led = 2 / cards - 0.55 - leads * 1.4 / cards**2
    beaten = rivals * (0.26 + (0.01 + 0.03 * cards) * higher)
    return exp(-never_led - beaten)
