"""The whole state of a drive. Callers get a view, never this."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from whist.drives.movement import EMPTY, DriveKind, Four, Movers
from whist.rules import SEATS, Seat, Suit
from whist.rules.scoring import TRUMP_ROTATION
from whist.tables.stored_values import NO_NAME

TRICKS = 13


class Cards(StrEnum):
    SCREEN = "screen"
    REAL = "real"


class DrivePhase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Status(StrEnum):
    HELPING = "helping"
    """An organiser or a steward who does not play."""
    EXPECTED = "expected"
    """On last week's list, and not here yet."""
    WAITING = "waiting"
    """A latecomer whom the organiser has yet to admit."""
    PLAYING = "playing"
    LEFT = "left"
    ASKING = "asking"
    """Nobody yet: a device that has asked the desk for a name on the list."""


@dataclass(frozen=True, slots=True)
class Terms:
    name: str
    kind: DriveKind
    cards: Cards
    hands: int
    level: str = "normal"
    standings_held: bool = False
    movers: Movers = Movers.LOSERS
    trumps: tuple[Suit | None, ...] = TRUMP_ROTATION
    """Their order, which is repeated. None is no trumps."""

    def trump_of(self, hand: int) -> Suit | None:
        return self.trumps[(hand - 1) % len(self.trumps)]


@dataclass(frozen=True, slots=True)
class Entrant:
    """Someone at the drive. `id` is shown to the others; `player` is not."""

    id: int
    name: str
    player: str | None
    """None for a name that was typed in, until its owner's device claims it."""
    status: Status
    steward: bool = False
    partner: int | None = None
    """In the lobby, this is only a wish until it is returned."""
    typed_in: bool = False
    """The name was on the list before the device that has it, if any, spoke for it."""
    asks_for: int | None = None
    """The entrant whose name an `ASKING` device wants."""

    @property
    def is_unclaimed(self) -> bool:
        """Whether a device may take this name. The place of someone who has gone is nobody's."""
        return self.typed_in and self.player is None and self.name != NO_NAME


@dataclass(frozen=True, slots=True)
class Entry:
    """North-South's tricks at one table."""

    north_south: int
    by: int | None = None
    """Who entered it, with real cards."""
    hand_id: str | None = None


@dataclass(frozen=True, slots=True)
class Correction:
    hand: int
    table: int
    old: int
    new: int
    by: int


@dataclass(frozen=True, slots=True)
class SeatChange:
    hand: int
    moved: tuple[int, ...]
    by: int


@dataclass(frozen=True)
class Round:
    """One hand, at every table. Hands and tables are numbered from 1."""

    hand: int
    tables: tuple[Four, ...]
    sitting_out: tuple[int, ...] = ()
    table_ids: tuple[str, ...] = ()
    sealed: bool = False
    """Every table has the same deal, and it is still secret."""
    scores: Mapping[int, Entry] = field(default_factory=dict)
    disputes: Mapping[int, tuple[Entry, ...]] = field(default_factory=dict)
    """The entries that differ from a table's score, until somebody settles it."""

    @cached_property
    def in_use(self) -> list[int]:
        return [number for number, table in enumerate(self.tables, 1) if table != EMPTY]

    @property
    def is_scored(self) -> bool:
        return len(self.scores) == len(self.in_use)

    @property
    def still_playing(self) -> list[int]:
        return [number for number in self.in_use if number not in self.scores]

    def includes(self, entrant: int) -> bool:
        return entrant in self.places or entrant in self.sitting_out

    def is_at_play(self, entrant: int) -> bool:
        return entrant in self.places and self.places[entrant][0] not in self.scores

    @cached_property
    def north_south(self) -> int:
        """Their tricks at all the tables together."""
        return sum(entry.north_south for entry in self.scores.values())

    @cached_property
    def places(self) -> dict[int, tuple[int, Seat]]:
        """Each entrant's table and seat."""
        return places_in(self.tables)


def places_in(tables: tuple[Four, ...]) -> dict[int, tuple[int, Seat]]:
    return {
        entrant: (number, seat)
        for number, table in enumerate(tables, 1)
        for seat, entrant in zip(SEATS, table, strict=True)
        if entrant is not None
    }


def dealer_of(hand: int) -> Seat:
    return SEATS[(hand - 1) % len(SEATS)]


@dataclass(frozen=True, slots=True)
class Drive:
    id: str
    terms: Terms = Terms("", DriveKind.PROGRESSIVE, Cards.SCREEN, 0)
    season: str = ""
    """The id of the first drive of the club's season."""
    steward_key: str = ""
    deal_numbers: tuple[str, ...] = ()
    """Of a duplicate drive, hand by hand."""
    organiser: int | None = None
    entrants: Mapping[int, Entrant] = field(default_factory=dict)
    entered: int = 0
    """How many have ever been entered, so that no id is used twice."""
    rounds: tuple[Round, ...] = ()
    corrections: tuple[Correction, ...] = ()
    seat_changes: tuple[SeatChange, ...] = ()
    placed_in_pairs: bool = False
    """Whether fixed partners have one score between them. Drives of schema 6 did not."""
    let_go: frozenset[tuple[str, int]] = frozenset()
    """Each player who has had a name during this hand and lost it, with its entrant."""
    ready: frozenset[int] = frozenset()
    absent: frozenset[int] = frozenset()
    """Those for whom the computer plays, and nobody waits."""
    paused: bool = False
    for_tea: bool = False
    """The pause is a break for the hall, and not a moment's hold."""
    over: bool = False
    prizes_held_until: int | None = None
    """While the hall is being given its prizes: when phones stop waiting, in Unix seconds."""
    version: int = 0

    @property
    def phase(self) -> DrivePhase:
        if self.over:
            return DrivePhase.OVER
        return DrivePhase.PLAYING if self.rounds else DrivePhase.LOBBY

    @property
    def round(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def on_screens(self) -> bool:
        return self.terms.cards is Cards.SCREEN

    @property
    def awaits_prizes(self) -> bool:
        """With real cards, from the last hand's first score, which begins to tell the result."""
        if self.over:
            return self.prizes_held_until is not None
        last = self.round if len(self.rounds) == self.terms.hands else None
        return bool(last and last.scores) and not self.on_screens

    @property
    def playing(self) -> list[Entrant]:
        return [it for it in self.entrants.values() if it.status is Status.PLAYING]

    @property
    def players(self) -> list[str]:
        return [it.player for it in self.entrants.values() if it.player]

    @property
    def partners(self) -> dict[int, int]:
        """Both ways round, for those who have chosen each other."""
        wishes = {it.id: it.partner for it in self.entrants.values() if it.partner}
        return {one: other for one, other in wishes.items() if wishes.get(other) == one}

    def entrant_of(self, player: str | None) -> Entrant | None:
        return next((it for it in self.entrants.values() if player and it.player == player), None)

    def asking_for(self, entrant: int) -> list[Entrant]:
        asking = (it for it in self.entrants.values() if it.status is Status.ASKING)
        return [it for it in asking if it.asks_for == entrant]

    def is_official(self, entrant: Entrant | None) -> bool:
        return entrant is not None and (entrant.steward or entrant.id == self.organiser)

    def with_next_version(self) -> "Drive":
        return replace(self, version=self.version + 1)

    def with_entrant(self, entrant: int, **changes: Any) -> "Drive":
        changed = replace(self.entrants[entrant], **changes)
        return replace(self, entrants={**self.entrants, entrant: changed})

    def with_player(self, entrant: int, player: str | None) -> "Drive":
        before = self.entrants[entrant].player
        let_go = self.let_go | {(before, entrant)} if before else self.let_go
        return replace(self, let_go=let_go).with_entrant(entrant, player=player)

    def with_round(self, hand: int, **changes: Any) -> "Drive":
        changed = replace(self.rounds[hand - 1], **changes)
        return replace(self, rounds=(*self.rounds[: hand - 1], changed, *self.rounds[hand:]))
