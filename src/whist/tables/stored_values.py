"""The small values that a table is made of. They are stored under their field names."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Any, Literal

from whist.games import Move, Seat, Side, Standing
from whist.games.reasons.claims import PLAYER, Phrasebook, StoredClaim, say
from whist.rules import Card, Suit

Stored = dict[str, Any]
"""A game's `Rules.stored()` or `Deal.stored()`, which only that game can read."""

NO_NAME = "Former player"
"""Stands for the name of someone who has deleted their data."""
NO_TABLE_NAME = "Our table"
"""And for the name that they gave to a table."""


def guest_name(person: int) -> str:
    """What a table calls someone who has given no name."""
    return f"Guest {person}"


class Mark(StrEnum):
    """Why a hand says less than it might about a person's skill."""

    HINT = "hint"
    TAKE_BACK = "take_back"
    REPLAY = "replay"
    STAND_IN = "stand_in"


@dataclass(frozen=True, slots=True)
class Bookmark:
    """How far someone has followed a table. The end of one hand is the start of the next."""

    hand_number: int
    moves_made: int
    message: int
    """The id of the last one in the chat, or 0. So too of the news, and of the settled appeals."""
    news: int
    appeal: int

    @property
    def in_the_play(self) -> tuple[int, int]:
        return self.hand_number, self.moves_made


@dataclass(frozen=True, slots=True)
class Keeping:
    """A table that is kept for good."""

    name: str
    named_by: int
    leisure: bool


@dataclass(frozen=True, slots=True)
class Person:
    """Someone in the room. `id` is shown to the others; `player` is not."""

    id: int
    player: str
    name: str
    seat: Seat | None = None
    stand_in: bool = False
    ready: bool = False
    next_seat: Seat | None = None
    """The seat that is kept for a latecomer until the next deal."""
    just_watching: bool = False
    was_idle: bool = False
    """The stand-in came while their page was open, so an open page is no sign of their return."""
    companion: bool = False
    """They share the device, and so the `player`, of someone who joined before them."""
    games: int = 0
    won: int = 0
    run: int = 0
    """How many games in a row they have played, or if below zero, have had to sit out."""
    looked: Bookmark | None = None
    """It is always kept at leisure, and otherwise only while there is something to tell them."""


class Outcome(StrEnum):
    OPEN = "open"
    AGREED = "agreed"
    REFUSED = "refused"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"


@dataclass(frozen=True, slots=True)
class Appeal:
    """A seat asks its friends whether it may take a move back."""

    id: int
    seat: Seat
    place: int
    """How many moves would stand."""
    what: str
    """The card that was played, or else only the kind of move, since a discard is secret."""
    agreed: tuple[int, ...] = ()
    outcome: Outcome = Outcome.OPEN
    ended_by: Seat | None = None


@dataclass(frozen=True, slots=True)
class Reason:
    """Why the computer made a move: its claims, or else words that were given whole."""

    tip: str | None
    reason: str = ""
    """Safe to show at once. `detail` is for afterwards."""
    detail: str = ""
    engine: str | None = None
    """The outside engine whose own words these are."""
    claims: tuple[StoredClaim, ...] = ()

    def worded(self, phrases: Phrasebook, in_full: bool) -> str:
        if not self.claims:
            return self.detail if in_full else self.reason
        claims = map(phrases.restored, self.claims)
        return say((claim for claim in claims if in_full or claim.is_open), PLAYER)


@dataclass(frozen=True, slots=True)
class Board:
    """A deal as it came to the table. The id names the hand once it is finished."""

    id: str
    deal: Stored
    number: str | None


@dataclass(frozen=True, slots=True)
class HandNote:
    """What a table knows of a hand on its game's score sheet."""

    hand_id: str
    number: str | None
    marks: tuple[Mark, ...]
    movers: tuple[int, ...] = ()
    """The people who chose any of its moves themselves."""
    seated: tuple[int, ...] = ()
    """The people who had a seat when it ended."""


@dataclass(frozen=True, slots=True)
class AskedDeal:
    """The first deal of a game, asked for by its number."""

    number: int
    trump: Suit | Literal["none"] | None = None
    """None leaves the trump to the rules."""
    seen_before: bool = False


@dataclass(frozen=True, slots=True)
class SetDeal:
    """A deal that was chosen before play, with the seat and the opposition that go with it."""

    deal: Stored
    number: str | None
    seat: Seat
    level: str
    seen_before: bool = False
    plays: tuple[Move, ...] = ()
    standing: Standing | None = None
    """The score that the computer plays to. None stands for the start of a game."""


@dataclass(frozen=True, slots=True)
class Programme:
    """The deals of a table that is not a game, and where they come from."""

    source: str
    """The original hand's id, the day, or the challenge's id."""
    deals: tuple[SetDeal, ...]
    original_tricks: dict[Side, int] | None = None
    original_table: str | None = None
    secret_on: date | None = None
    """The last day on which the deals are withheld."""
    position: str | None = None
    """The link of a position that was set up, which has no other source."""


@dataclass(frozen=True, slots=True)
class AtDrive:
    """Which hand of which drive a table is for, and its number in the hall."""

    id: str
    hand: int
    table: int
    sealed: bool
    """Other tables are still playing the same deal."""


UNTIL_UNSEALED = date.max


def by_side(stored: Mapping[str, int]) -> dict[Side, int]:
    """Schema 3 wrote the sides in small letters."""
    return {side.upper(): count for side, count in stored.items()}


def is_withheld(secret_on: date | None, today: date) -> bool:
    return secret_on is not None and today <= secret_on


@dataclass(frozen=True, slots=True)
class CutShown:
    """A cut for partners. Each card is listed with the seat that its drawer was given."""

    id: int
    draws: tuple[tuple[tuple[Seat, Card], ...], ...]
    dealer: Seat


@dataclass(frozen=True, slots=True)
class Message:
    id: int
    person: int
    name: str
    text: str


class Happening(StrEnum):
    ARRIVED = "arrived"
    LEFT = "left"
    REMOVED = "removed"
    HOST = "host"
    STAND_IN = "stand_in"
    BACK = "back"
    SAT = "sat"
    NAMED = "named"
    LET_GO = "let_go"
    LEISURE = "leisure"
    SITTING = "sitting"


@dataclass(frozen=True, slots=True)
class News:
    """Something that happened to a person, which everyone in the room is told."""

    id: int
    kind: Happening
    person: int
    name: str
    seat: Seat | None


class Mode(StrEnum):
    SOLO = "solo"
    FRIENDS = "friends"


class Kind(StrEnum):
    """A game is played until it is won. A drive's table has one hand, and the rest a fixed list."""

    GAME = "game"
    PRACTICE = "practice"
    DAILY = "daily"
    CHALLENGE = "challenge"
    DRIVE = "drive"
