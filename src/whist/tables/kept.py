"""Records as they are read back, from a server's database or from a browser."""

import hashlib
import json
from dataclasses import dataclass

from whist.games import Seat
from whist.tables.parts import Mark, Stored
from whist.tables.records import Brief, PlayedHand, Sitting, Summary
from whist.tables.refusal import NotFound


@dataclass(frozen=True, slots=True)
class Listed:
    table_id: str
    updated: int
    summary: Summary


@dataclass(frozen=True, slots=True)
class StoredHand:
    id: str
    table_id: str | None
    finished: int
    record: PlayedHand
    sittings: tuple[Sitting, ...]

    def sitting_of(self, player: str | None) -> Sitting | None:
        return next((sitting for sitting in self.sittings if sitting.player == player), None)


@dataclass(frozen=True, slots=True)
class Result:
    hand_id: str
    table_id: str
    finished: int
    brief: Brief
    player: str
    name: str
    seat: Seat
    tricks: int
    marks: tuple[Mark, ...]
    par: int | None
    game: str
    games_before: int = 0
    absent: bool = False


def no_such_hand() -> NotFound:
    return NotFound("no_such_hand", "There is no such finished hand.")


def fingerprint(deal: Stored) -> str:
    """The same for the same cards, whoever dealt them and whatever was trumps."""
    cards = [*deal["hands"], deal["rest"]] if deal.get("rest") else deal["hands"]
    return hashlib.sha256(json.dumps(cards, separators=(",", ":")).encode()).hexdigest()[:20]
