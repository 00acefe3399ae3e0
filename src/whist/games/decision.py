"""What a computer player is, and what it answers."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from typing_extensions import TypeVar

from whist.games.moves import Move
from whist.games.reasons.claims import HOLDER, PLAYER, Claim, say
from whist.games.view import View

LEVELS: tuple[str, ...] = ("easy", "normal", "hard")

Seen = TypeVar("Seen", bound=View, default=View, contravariant=True)
"""A player of one game may ask for that game's own view."""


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
    claims: tuple[Claim, ...] = field(default=(), repr=False, compare=False)
    """What the words were made from. An outside player's have none."""

    @classmethod
    def because(
        cls, move: Move, tip: str | None, claims: Iterable[Claim], then: Iterable[Move] = ()
    ) -> "Decision":
        claims = tuple(claims)
        reason = say((claim for claim in claims if claim.is_open), PLAYER)
        return cls(move, tip, reason, say(claims, PLAYER), say(claims, HOLDER), tuple(then), claims)


class Player(Protocol[Seen]):
    """Anything that can take a seat. The same view must always get the same decision."""

    def choose(self, view: Seen) -> Decision: ...


class RandomPlayer:
    """Any legal move, drawn by a hash so that the same view gets the same one.

    Published figures rest on it, so its play must never change.
    """

    def choose(self, view: View) -> Decision:
        seen = (*sorted(view.hand, key=str), "/", *(move for _, move in view.history))
        digest = hashlib.sha256(" ".join(seen).encode()).digest()
        return Decision(sorted(view.moves, key=str)[int.from_bytes(digest) % len(view.moves)])


class Hint(NamedTuple):
    decision: Decision
    best: Decision | None = None
    """Another move that is clearly better, though no tip explains it."""
