"""What a computer player is, and what it answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from whist.bots.claims import HOLDER, PLAYER, Claim, say
from whist.games.moves import Move


@dataclass(frozen=True, slots=True)
class Decision:
    """A move, and the rule that really chose it."""

    move: Move
    tip: str | None = None
    """A key of the game's `tips`."""
    reason: str = ""
    """Safe to show to the other players while the hand is on: it names no hidden card."""
    detail: str = ""
    """The whole reason, which may tell what the player held."""
    advice: str = ""
    """The whole reason, spoken to the holder of the cards."""
    then: tuple[Move, ...] = ()
    """The moves that follow at once as part of the same choice, such as the other discards."""

    @classmethod
    def because(
        cls, move: Move, tip: str | None, claims: Iterable[Claim], then: Iterable[Move] = ()
    ) -> "Decision":
        claims = list(claims)
        reason = say((claim for claim in claims if claim.is_open), PLAYER)
        return cls(move, tip, reason, say(claims, PLAYER), say(claims, HOLDER), tuple(then))


class Player(Protocol):
    """Anything that can take a seat. The same view must always get the same decision."""

    def choose(self, view: Any) -> Decision: ...


class Hint(NamedTuple):
    decision: Decision
    best: Decision | None = None
    """Another move that is clearly better, though no tip explains it."""
