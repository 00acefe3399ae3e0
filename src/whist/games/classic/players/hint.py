"""Hint: a card for the person whose turn it is, with the classic tip behind it."""

from dataclasses import dataclass

from whist.games.classic.players.decision import Decision
from whist.rules import SeatView


@dataclass(frozen=True, slots=True)
class Hint:
    decision: Decision
    """The card to mark. It always has a tip, and its `detail` speaks to the card's holder."""
    best: Decision | None = None
    """Another card that is clearly better, though no tip explains it."""


def hint(view: SeatView) -> Hint:
    """Hard's card or one as good that a tip explains, unless playing them out finds a better."""
    return _hint(view, with_search=True)


def quick_hint(view: SeatView) -> Hint:
    """`hint` with no search or trial, so that it is quick enough for a server's own process."""
    return _hint(view, with_search=False)


def _hint(view: SeatView, *, with_search: bool) -> Hint:
    from whist.games.classic.players.hard.hinting import (
        advise,  # NumPy loads only when it is needed.
    )

    return Hint(*advise(view, with_search=with_search))
