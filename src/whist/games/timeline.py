"""A hand as it is told, one step at a time, so that whoever shows it need work nothing out."""

from collections.abc import Mapping, Sequence
from typing import Any, Required

# Before Python 3.12, pydantic can describe only this TypedDict, not the standard library's.
from typing_extensions import TypedDict

from whist.games.cards import AnyCard
from whist.games.seats import Seat, Side
from whist.rules import Suit


class Step(TypedDict, total=False):
    """Something that happened. A field that is missing is as the steps before it left it."""

    type: Required[str]
    """`dealt`, `played` and `won` in every game; the others are a game's own."""
    seat: Seat
    """Who did it."""
    move: str
    """There, if the step is a move. Of a move that is not the caller's to know, only its kind."""
    card: AnyCard
    """The card that was played, drawn or discarded; or that won."""
    cards: Sequence[AnyCard]
    """Cards that are shown to everyone."""
    gains: Sequence[AnyCard]
    """The cards that come into the caller's own hand."""
    side: Side
    """Whose trick it is."""
    by_trump: bool
    """Whether the trick was won by a trump on another suit."""
    turn: Required[Seat | None]
    """Who is to move now. Nobody, while more steps follow at once, and at the end."""
    held: Mapping[Seat, int]
    """How many cards these seats now hold."""
    tricks: Mapping[Side, int]
    """Each side's tricks that count."""
    trump: Suit | None
    face_up: AnyCard | None
    """The card that lies turned up on the table."""
    facts: Mapping[str, Any]
    """What only this game has, such as bids. Each replaces the earlier fact of its name."""


def facts_after(steps: Sequence[Step]) -> dict[str, Any]:
    return {name: fact for step in steps for name, fact in step.get("facts", {}).items()}
