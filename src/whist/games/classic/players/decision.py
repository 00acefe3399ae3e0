"""What a computer player is, and what it answers."""

from dataclasses import dataclass, field
from typing import Protocol

from whist.games.classic.players.tips import Tip
from whist.games.errors import NotOnTurn
from whist.games.reasons.claims import Claim
from whist.rules import Card, SeatView


@dataclass(frozen=True, slots=True)
class Decision:
    """A card, and the rule that really chose it."""

    card: Card
    tip: Tip | None = None
    reason: str = ""
    """Safe to show to the other players while the hand is on: it names no hidden card."""
    detail: str = ""
    """The whole reason, which may tell what the player held."""
    claims: tuple[Claim, ...] = field(default=(), repr=False, compare=False)
    """What the words were made from."""


class Player(Protocol):
    """Anything that can take a seat. The same view must always get the same decision."""

    def choose(self, view: SeatView) -> Decision: ...


def check_turn(view: SeatView) -> None:
    if view.turn is None:
        raise NotOnTurn("The hand is over.")
    if view.turn is not view.seat:
        raise NotOnTurn(f"It is {view.turn.label}'s turn, not {view.seat.label}'s.")
