"""What is kept beside the log, and read back from it: a table's summary, and finished hands."""

import hashlib
import json
from dataclasses import dataclass, field, fields
from datetime import date

from whist.games import DEFAULT, Hand, Move, Rules, Seat, Side, Standing, Variant, named, side_of
from whist.games.seats import COMPASS
from whist.rules import Suit
from whist.tables.attention import to_act
from whist.tables.refusal import NotFound
from whist.tables.stored_values import Kind, Mark, Mode, Reason, Stored
from whist.tables.table import Phase, Play, Table


@dataclass(frozen=True, slots=True)
class Member:
    player: str
    name: str
    seat: Seat | None


@dataclass(frozen=True, slots=True)
class Summary:
    """A table as the home page lists it."""

    mode: Mode
    kind: Kind
    phase: Phase
    score: dict[Side, int]
    target: int | None
    members: tuple[Member, ...]
    finished: bool
    """A drive's table always is: it is the drive that people come back to."""
    game: str = DEFAULT.name
    seats: tuple[Seat, ...] = COMPASS
    out: tuple[Seat, ...] = ()
    won_by: tuple[Side, ...] = ()
    name: str | None = None
    """Only a kept table has one."""
    leisure: bool = False


@dataclass(frozen=True, slots=True)
class PlayedHand:
    """A hand as it is reviewed and replayed. It names nobody: `Sitting` does."""

    deal: Stored
    plays: tuple[Move, ...]
    """Every move, card or not."""
    number: str | None = None
    reasons: tuple[Reason | None, ...] = ()
    mode: Mode | None = None
    kind: Kind | None = None
    """None, with the mode and the level, for a hand that was read from a file."""
    level: str | None = None
    hand_number: int = 0
    cards_given: int = 0
    """How many moves had been made already when a practice began."""
    game_winner: Side | None = None
    rubber_winner: Side | None = None
    secret_on: date | None = None
    title: str | None = None
    """What an imported hand's file called it."""
    game: str = DEFAULT.name
    options: Stored | None = None
    won_by: tuple[Side, ...] = ()
    """Who won or shared the game, if this hand ended it."""
    out: tuple[Seat, ...] = ()
    """Who was out of the game after this hand."""
    engines: dict[Seat, str] = field(default_factory=dict)
    """The seats that were dealt to outside engines."""
    standing: Standing | None = None

    @property
    def variant(self) -> Variant:
        return named(self.game)

    @property
    def rules(self) -> Rules:
        rules_type = self.variant.rules_type
        return rules_type.from_stored(self.options) if self.options else rules_type()

    @property
    def hand(self) -> Hand:
        return self.variant.start_hand(self.rules, self.deal, self.plays, self.standing)

    def standing_under(self, rules: Rules) -> Standing | None:
        """For playing it again. The score means nothing in a game by other rules."""
        return self.standing if rules == self.rules else None

    def moves_chosen_by(self, seat: Seat) -> list[int]:
        """The places of a seat's moves, less a stand-in's if a person made any."""
        own = [at for at in self.hand.places_of(seat) if at >= self.cards_given]
        return [at for at in own if not (self.reasons and self.reasons[at])] or own


@dataclass(frozen=True, slots=True)
class Brief:
    """The little of a played hand that history and statistics need."""

    trump: Suit | None
    mode: Mode | None
    kind: Kind | None
    level: str | None
    hand_number: int
    cards_given: int
    game_winner: Side | None
    rubber_winner: Side | None
    secret_on: date | None = None
    won_by: tuple[Side, ...] = ()
    out: tuple[Seat, ...] = ()
    engines: dict[Seat, str] = field(default_factory=dict)

    @classmethod
    def of(cls, hand: PlayedHand, trump: Suit | None) -> "Brief":
        return cls(trump, **{it.name: getattr(hand, it.name) for it in fields(cls)[1:]})


@dataclass(frozen=True, slots=True)
class Sitting:
    """One person's part in a finished hand."""

    player: str
    name: str
    seat: Seat
    tricks: int
    marks: tuple[Mark, ...]
    games_before: int = 0
    """How many games the table had finished, which tells this hand's game from its others."""
    absent: bool = False
    """The computer has made every move for them in this game, so the game is not theirs."""
    points: int | None = None
    """From `Hand.points`."""


def companions_of(player: str) -> str:
    """Whose the sittings are of those who share a player's device. They are in nobody's history."""
    return f"with {player}"


@dataclass(frozen=True, slots=True)
class FinishedHand:
    id: str
    record: PlayedHand
    trump: Suit | None
    sittings: tuple[Sitting, ...]


def summary(table: Table) -> Summary:
    members = tuple(Member(person.player, person.name, person.seat) for person in table.room.people)
    return Summary(
        table.terms.mode,
        table.terms.kind,
        table.phase,
        dict(table.scores.game.score),
        table.terms.rules.as_json().get("target"),
        members,
        table.is_finished or table.terms.drive is not None,
        table.terms.variant.name,
        table.seats,
        table.out,
        table.won_by,
        table.room.keeping.name if table.room.keeping else None,
        table.room.at_leisure,
    )


def changed_summary(before: Table, after: Table) -> Summary | None:
    """The new summary, if it differs. A card in mid-hand, the usual case, is told apart cheaply."""
    if before.room is after.room and before.scores is after.scores and before.terms is after.terms:
        return None
    new = summary(after)
    return None if new == summary(before) else new


COMPUTERS_TURN = -1


def turns(table: Table) -> int:
    """Whose turn it is, with a bit for each of the summary's members; or else `COMPUTERS_TURN`.

    It changes with every card, so it is stored in the log's own row, and costs no second write.
    """
    ids, bits = [person.id for person in table.room.people], 0
    for person in to_act(table):
        bits |= 1 << ids.index(person.id)
    return bits or (COMPUTERS_TURN if table.computer_turn else 0)


def finished_hand(before: Table, after: Table) -> FinishedHand | None:
    """The hand that this change finished, if any."""
    play, terms = after.play, after.terms
    if play is None or not play.hand.is_over or before.phase is not Phase.PLAYING:
        return None
    record = PlayedHand(
        play.board.deal,
        play.hand.history,
        play.board.number,
        play.reasons,
        terms.mode,
        terms.kind,
        terms.level,
        after.hand_number,
        after.moves_given,
        after.winner,
        after.scores.game.rubber_winner,
        terms.secret_on,
        game=terms.variant.name,
        options=terms.rules.stored(),
        won_by=after.won_by,
        out=after.out,
        engines=after.engine_seats,
        standing=play.hand.standing,
    )
    tricks = play.hand.tricks_won
    sittings = tuple(
        Sitting(
            companions_of(person.player) if person.companion else person.player,
            person.name,
            seat,
            tricks[side_of(seat)],
            _marks(play, seat),
            before.games_over,
            absent=not after.has_moved(person),
            points=play.hand.points(side_of(seat)),
        )
        for person in after.room.people
        if (seat := person.seat) and seat not in before.out
    )
    return FinishedHand(play.board.id, record, play.hand.trump, sittings)


def _marks(play: Play, seat: Seat) -> tuple[Mark, ...]:
    stood_in = any(play.reasons[place] for place in play.hand.places_of(seat))
    return (*play.marks, Mark.STAND_IN) if stood_in else play.marks


@dataclass(frozen=True, slots=True)
class Listed:
    table_id: str
    updated: int
    summary: Summary
    turns: int

    @property
    def is_between_devices(self) -> bool:
        return len({member.player for member in self.summary.members}) > 1

    @property
    def waiting_for(self) -> list[Member]:
        members = enumerate(self.summary.members) if self.turns != COMPUTERS_TURN else ()
        return [member for place, member in members if self.turns >> place & 1]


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
    points: int | None = None
    average_par: float | None = None

    @property
    def outcome(self) -> int:
        """In the game's measure, as `par` is."""
        return self.tricks if self.points is None else self.points


def no_such_hand() -> NotFound:
    return NotFound("no_such_hand", "There is no such finished hand.")


def fingerprint(deal: Stored) -> str:
    """The same for the same cards, whoever dealt them and whatever was trumps."""
    cards = [*deal["hands"], deal["rest"]] if deal.get("rest") else deal["hands"]
    return hashlib.sha256(json.dumps(cards, separators=(",", ":")).encode()).hexdigest()[:20]
