"""What a rule of play yields."""

from collections.abc import Iterable
from typing import NamedTuple

from whist.rules import Card, Rank, Suit


class Suggestion(NamedTuple):
    card: Card
    tip: str
    """The tip's id."""
    reason: str
    """For the whole table, so it names no card that has not been seen."""
    secret: str = ""
    """The rest of the reason, which would give the holding away."""


def holding(cards: Iterable[Card], suit: Suit) -> str:
    """As in "K-10-4"."""
    ranks = [card.rank for card in cards if card.suit is suit]
    if len(ranks) == 1:
        return f"only the {ranks[0].label}"
    return "-".join("10" if rank is Rank.TEN else rank.letter for rank in ranks)
