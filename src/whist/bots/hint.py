"""Hint: a card for the person whose turn it is, with the classic tip behind it."""

from dataclasses import dataclass

from whist.bots.classic import first_advice
from whist.bots.decision import Decision
from whist.rules import SeatView


@dataclass(frozen=True, slots=True)
class Hint:
    decision: Decision
    """The card to mark. It always has a tip, and its `detail` speaks to the card's holder."""
    best: Decision | None = None
    """Another card that is clearly better, though no tip explains it."""


def hint(view: SeatView) -> Hint:
    return Hint(first_advice(view, to_holder=True))
