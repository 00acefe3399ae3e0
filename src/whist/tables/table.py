"""The whole state of a table, hidden cards included. Callers get a view, never this."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Any

from whist.rules import SEATS, Game, Hand, Rubber, Seat, Side
from whist.tables.options import Kind, Mode, Options
from whist.tables.parts import (
    Board,
    CutShown,
    Mark,
    Message,
    News,
    Person,
    Programme,
    Reason,
    SheetLine,
    is_withheld,
)


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    HAND_OVER = "hand_over"
    GAME_OVER = "game_over"


@dataclass(frozen=True, slots=True)
class Room:
    """The people at a table and what they have settled among themselves."""

    people: tuple[Person, ...] = ()
    host: int | None = None
    joined: int = 0
    """How many have ever joined, so that no person's id is used twice."""
    removed: frozenset[str] = frozenset()
    cut: CutShown | None = None
    chat: tuple[Message, ...] = ()
    news: tuple[News, ...] = ()
    dealt_to: tuple[tuple[Seat, int], ...] = ()
    """Who sat where when the hand was dealt. Seats may change while its result is still shown."""

    def person_of(self, player: str | None) -> Person | None:
        for person in self.people:
            if person.player == player:
                return person
        return None

    def person(self, person_id: int) -> Person | None:
        return next((person for person in self.people if person.id == person_id), None)

    def owner(self, seat: Seat) -> Person | None:
        for person in self.people:
            if person.seat is seat:
                return person
        return None

    def claimant(self, seat: Seat) -> Person | None:
        """Whoever has the seat, or will have it at the next deal."""
        return next((p for p in self.people if seat in (p.seat, p.next_seat)), None)

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat in SEATS if self.claimant(seat) is None]

    @property
    def players(self) -> list[str]:
        return [person.player for person in self.people]

    @property
    def seated(self) -> list[Person]:
        return [person for person in self.people if person.seat]

    def with_person(self, person_id: int, **changes: Any) -> "Room":
        people = (replace(p, **changes) if p.id == person_id else p for p in self.people)
        return replace(self, people=tuple(people))


@dataclass(frozen=True, slots=True)
class Terms:
    """What a table plays, and against whom."""

    mode: Mode
    kind: Kind
    options: Options
    level: str
    next_options: Options | None = None
    next_level: str | None = None
    programme: Programme | None = None

    def is_secret(self, today: date) -> bool:
        return self.programme is not None and is_withheld(self.programme.secret_on, today)


@dataclass(frozen=True, slots=True)
class Scores:
    """The game in progress or just finished, and the rubber that it belongs to."""

    game: Game
    sheet: tuple[SheetLine, ...] = ()
    rubber: Rubber | None = None


@dataclass(frozen=True, slots=True)
class Play:
    """The hand in progress or just finished."""

    board: Board
    hand: Hand
    reasons: tuple[Reason | None, ...]
    """One for each card played; None where a person chose it."""
    marks: tuple[Mark, ...] = ()
    playing_out: bool = False

    def marked(self, mark: Mark) -> "Play":
        return self if mark in self.marks else replace(self, marks=(*self.marks, mark))


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    terms: Terms
    scores: Scores
    room: Room = Room()
    play: Play | None = None
    hand_number: int = 0
    version: int = 0

    @classmethod
    def unopened(cls, table_id: str) -> "Table":
        """What a table's first event is applied to."""
        terms = Terms(Mode.SOLO, Kind.GAME, Options.default(Mode.SOLO), "normal")
        return cls(table_id, terms, Scores(Game()))

    @property
    def phase(self) -> Phase:
        if self.play is None:
            return Phase.LOBBY
        if self.play.hand.turn:
            return Phase.PLAYING
        programme = self.terms.programme
        over = self.hand_number == len(programme.deals) if programme else self.scores.game.is_over
        return Phase.GAME_OVER if over else Phase.HAND_OVER

    @property
    def winner(self) -> Side | None:
        return self.scores.game.winner if self.terms.kind is Kind.GAME else None

    @property
    def is_finished(self) -> bool:
        """Whether there is nothing to come back to. A rubber goes on between its games."""
        rubber = self.scores.rubber
        return self.phase is Phase.GAME_OVER and not (rubber and rubber.winner is None)

    @property
    def computer_turn(self) -> Seat | None:
        """The seat for which the server must find a card now, if any."""
        turn = self.play.hand.turn if self.play else None
        if self.play is None or turn is None:
            return None
        if self.terms.mode is Mode.SOLO and not self.room.people:
            return None  # The game has been given up.
        owner = self.room.owner(turn)
        return turn if owner is None or owner.stand_in or self.play.playing_out else None

    def with_play(self, play: Play) -> "Table":
        """`replace` would do, but this runs for every card and is several times quicker."""
        return Table(
            self.id, self.terms, self.scores, self.room, play, self.hand_number, self.version
        )

    def with_next_version(self) -> "Table":
        return Table(
            self.id,
            self.terms,
            self.scores,
            self.room,
            self.play,
            self.hand_number,
            self.version + 1,
        )
