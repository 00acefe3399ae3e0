"""The whole state of a table, hidden cards included. Callers get a view, never this."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Any

from whist.games import DEFAULT, Game, Hand, Rules, Seat, Side, Standing, Variant
from whist.tables.engines import NO_ENGINES, Lapse, Lineup
from whist.tables.room import Room
from whist.tables.stored_values import (
    UNTIL_UNSEALED,
    Appeal,
    AtDrive,
    Board,
    Bookmark,
    HandNote,
    Kind,
    Mark,
    Mode,
    Outcome,
    Person,
    Programme,
    Reason,
    is_withheld,
)


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    HAND_OVER = "hand_over"
    GAME_OVER = "game_over"


@dataclass(frozen=True, slots=True)
class Terms:
    """What a table plays, and against whom."""

    mode: Mode
    kind: Kind
    variant: Variant
    rules: Rules
    level: str
    next_rules: Rules | None = None
    next_level: str | None = None
    programme: Programme | None = None
    drive: AtDrive | None = None
    engines: Lineup = NO_ENGINES
    next_engines: Lineup | None = None
    lapses: tuple[Lapse, ...] = ()
    """Those of this hand."""

    def for_new_hand(self, level: str) -> "Terms":
        engines = self.next_engines or self.engines
        return replace(
            self, level=level, next_level=None, engines=engines, next_engines=None, lapses=()
        )

    @property
    def is_sealed(self) -> bool:
        return self.drive is not None and self.drive.sealed

    @property
    def secret_on(self) -> date | None:
        """The last day on which its deals are withheld."""
        if self.is_sealed:
            return UNTIL_UNSEALED
        return self.programme.secret_on if self.programme else None

    def is_secret(self, today: date) -> bool:
        return is_withheld(self.secret_on, today)


@dataclass(frozen=True, slots=True)
class Scores:
    """The game in progress or just finished."""

    game: Game
    notes: tuple[HandNote, ...] = ()
    """One for each line of its sheet."""

    @classmethod
    def clean(cls, terms: Terms) -> "Scores":
        return cls(terms.variant.game_type(terms.rules))


@dataclass(frozen=True, slots=True)
class Play:
    """The hand in progress or just finished."""

    board: Board
    hand: Hand
    reasons: tuple[Reason | None, ...]
    """One for each move made; None where a person chose it."""
    marks: tuple[Mark, ...] = ()
    playing_out: bool = False
    appeals: tuple[Appeal, ...] = ()

    @property
    def open_appeal(self) -> Appeal | None:
        is_open = self.appeals and self.appeals[-1].outcome is Outcome.OPEN
        return self.appeals[-1] if is_open else None

    @property
    def settled_appeals(self) -> tuple[Appeal, ...]:
        return self.appeals[:-1] if self.open_appeal else self.appeals

    def with_appeal(self, **changes: Any) -> "Play":
        """With changes to the open one, if there is one."""
        if (appeal := self.open_appeal) is None:
            return self
        return replace(self, appeals=(*self.appeals[:-1], replace(appeal, **changes)))

    def was_moved_by_person(self, seat: Seat) -> bool:
        return any(self.reasons[place] is None for place in self.hand.places_of(seat))

    def marked(self, mark: Mark) -> "Play":
        return self if mark in self.marks else replace(self, marks=(*self.marks, mark))


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    terms: Terms
    scores: Scores
    room: Room = field(default_factory=Room)
    play: Play | None = None
    hand_number: int = 0
    version: int = 0
    games_over: int = 0

    @classmethod
    def unopened(cls, table_id: str) -> "Table":
        """What a table's first event is applied to."""
        terms = Terms(Mode.SOLO, Kind.GAME, DEFAULT, DEFAULT.rules_type(), "normal")
        return cls(table_id, terms, Scores.clean(terms))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.terms.rules.seats

    @property
    def open_seats(self) -> list[Seat]:
        if self.terms.mode is Mode.SOLO or self.terms.drive:
            return []
        return [seat for seat in self.seats if self.room.claimant(seat) is None]

    @property
    def phase(self) -> Phase:
        if self.play is None:
            return Phase.LOBBY
        if self.play.hand.turn:
            return Phase.PLAYING
        if self.terms.drive:
            return Phase.GAME_OVER
        programme = self.terms.programme
        over = self.hand_number == len(programme.deals) if programme else self.scores.game.is_over
        return Phase.GAME_OVER if over else Phase.HAND_OVER

    @property
    def won_by(self) -> tuple[Side, ...]:
        return self.scores.game.winners if self.terms.kind is Kind.GAME else ()

    @property
    def winner(self) -> Side | None:
        """None where the win is shared."""
        won_by = self.won_by
        return won_by[0] if len(won_by) == 1 else None

    @property
    def out(self) -> tuple[Seat, ...]:
        return self.scores.game.out if self.terms.kind is Kind.GAME else ()

    def sits_out(self, person: Person) -> bool:
        """Whether the game goes on without them."""
        return person.seat in self.out and self.phase is not Phase.GAME_OVER

    def has_moved(self, person: Person) -> bool:
        """Whether they made any move themselves in the finished hands of this game."""
        return any(person.id in note.movers for note in self.scores.notes)

    @property
    def to_be_dealt(self) -> list[Person]:
        """The people without whose word the next hand does not begin."""
        return [it for it in self.room.seated if not it.stand_in and not self.sits_out(it)]

    @property
    def dealt_in(self) -> list[int]:
        """The people who were dealt cards in this hand, wherever they are now."""
        hands = dict(zip(self.seats, self.play.hand.deal.hands, strict=True)) if self.play else {}
        return [person for seat, person in self.room.dealt_to if hands.get(seat)]

    @property
    def holding_cards(self) -> list[Person]:
        """Those of them who play the cards themselves."""
        dealt = self.dealt_in
        return [it for it in self.room.seated if it.id in dealt and not it.stand_in]

    @property
    def open_appeal(self) -> Appeal | None:
        return self.play.open_appeal if self.play else None

    @property
    def yet_to_answer(self) -> list[Person]:
        """Those whose word a move that is to be taken back still needs."""
        if (appeal := self.open_appeal) is None:
            return []
        others = (it for it in self.holding_cards if it.seat != appeal.seat)
        return [person for person in others if person.id not in appeal.agreed]

    @property
    def bookmark(self) -> Bookmark:
        """That of someone who has seen everything."""
        told = (self.room.chat, self.room.news, self.play.settled_appeals if self.play else ())
        ids = (each[-1].id if each else 0 for each in told)
        if self.play and self.play.hand.turn:
            return Bookmark(self.hand_number, len(self.play.hand.history), *ids)
        return Bookmark(self.hand_number + 1, 0, *ids)

    @property
    def is_finished(self) -> bool:
        """Whether there is nothing to come back to. A rubber goes on between its games."""
        if self.terms.mode is Mode.SOLO and any(map(self.sits_out, self.room.people)):
            return True
        return self.phase is Phase.GAME_OVER and not self.scores.game.in_mid_rubber

    @property
    def moves_given(self) -> int:
        """How many of this hand's moves had been made already when a practice began."""
        programme = self.terms.programme
        return len(programme.deals[self.hand_number - 1].plays) if programme else 0

    @property
    def next_standing(self) -> Standing:
        """A set deal has its own, so that it is the same for all, whatever they scored before."""
        programme = self.terms.programme
        if programme is None:
            return self.scores.game.standing
        return programme.deals[self.hand_number].standing or Scores.clean(self.terms).game.standing

    @property
    def computer_turn(self) -> Seat | None:
        """The seat for which the server must find a move now, if any."""
        turn = self.play.hand.turn if self.play else None
        if self.play is None or turn is None:
            return None
        if self.terms.mode is Mode.SOLO and not self.room.people:
            return None  # The game has been given up.
        owner = self.room.owner(turn)
        return turn if owner is None or owner.stand_in or self.play.playing_out else None

    @property
    def engine_seats(self) -> dict[Seat, str]:
        """Settled by the deal, so it is the level that plays for a person who goes."""
        if not (self.terms.engines.partner or self.terms.engines.opponents):
            return {}
        dealt_to = [seat for seat, _ in self.room.dealt_to]
        people = dealt_to if self.play else [it.seat for it in self.room.people if it.seat]
        return self.terms.engines.seated(self.seats, people)

    def with_play(self, play: Play) -> "Table":
        """`replace` would do, but this runs for every card and is several times quicker."""
        return Table(
            self.id,
            self.terms,
            self.scores,
            self.room,
            play,
            self.hand_number,
            self.version,
            self.games_over,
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
            self.games_over,
        )
