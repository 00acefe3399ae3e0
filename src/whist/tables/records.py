"""What is kept beside the log for looking things up: a table's summary, and finished hands."""

from dataclasses import dataclass, fields
from datetime import date

from whist.rules import Card, Deal, Hand, Seat, Side, Suit, Tally
from whist.tables.options import Kind, Mode
from whist.tables.parts import Mark, Reason
from whist.tables.table import Phase, Table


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
    score: Tally
    target: int
    members: tuple[Member, ...]
    finished: bool


@dataclass(frozen=True, slots=True)
class PlayedHand:
    """A hand as it is reviewed and replayed. It names nobody: `Sitting` does."""

    deal: Deal
    plays: tuple[Card, ...]
    number: str | None = None
    reasons: tuple[Reason | None, ...] = ()
    mode: Mode | None = None
    kind: Kind | None = None
    """None, with the mode and the level, for a hand that was read from a file."""
    level: str | None = None
    hand_number: int = 0
    cards_given: int = 0
    """How many cards had been played already when a practice began."""
    game_winner: Side | None = None
    rubber_winner: Side | None = None
    secret_on: date | None = None
    title: str | None = None
    """What an imported hand's file called it."""

    @property
    def hand(self) -> Hand:
        return Hand.start(self.deal, self.plays)

    def cards_chosen_by(self, seat: Seat) -> list[int]:
        """The places of a seat's cards, less a stand-in's if a person played any."""
        places = range(self.cards_given, len(self.plays))
        own = [at for at in places if self.plays[at] in self.deal[seat]]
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

    @classmethod
    def of(cls, hand: PlayedHand) -> "Brief":
        shared = {field.name: getattr(hand, field.name) for field in fields(cls)[1:]}
        return cls(hand.deal.trump, **shared)


@dataclass(frozen=True, slots=True)
class Sitting:
    """One person's part in a finished hand."""

    player: str
    name: str
    seat: Seat
    tricks: int
    marks: tuple[Mark, ...]


@dataclass(frozen=True, slots=True)
class FinishedHand:
    id: str
    record: PlayedHand
    sittings: tuple[Sitting, ...]


def summary(table: Table) -> Summary:
    members = tuple(Member(person.player, person.name, person.seat) for person in table.room.people)
    return Summary(
        table.terms.mode,
        table.terms.kind,
        table.phase,
        table.scores.game.score,
        table.terms.options.rules.target,
        members,
        table.is_finished,
    )


def changed_summary(before: Table, after: Table) -> Summary | None:
    """The new summary, if it differs. A card in mid-hand, the usual case, is told apart cheaply."""
    if before.room is after.room and before.scores is after.scores and before.terms is after.terms:
        return None
    new = summary(after)
    return None if new == summary(before) else new


def finished_hand(before: Table, after: Table) -> FinishedHand | None:
    """The hand that this change finished, if any."""
    play, terms, rubber = after.play, after.terms, after.scores.rubber
    if play is None or not play.hand.is_over or before.phase is not Phase.PLAYING:
        return None
    hand = play.hand
    record = PlayedHand(
        hand.deal,
        hand.plays,
        play.board.number,
        play.reasons,
        terms.mode,
        terms.kind,
        terms.level,
        after.hand_number,
        len(terms.programme.deals[after.hand_number - 1].plays) if terms.programme else 0,
        after.winner,
        rubber.winner if rubber else None,
        terms.programme.secret_on if terms.programme else None,
    )
    by_computer = {card for card, reason in zip(hand.plays, play.reasons, strict=True) if reason}

    def marks(seat: Seat) -> tuple[Mark, ...]:
        stood_in = not by_computer.isdisjoint(hand.deal[seat])
        return (*play.marks, Mark.STAND_IN) if stood_in else play.marks

    sittings = tuple(
        Sitting(person.player, person.name, seat, hand.tricks_won[seat.side], marks(seat))
        for person in after.room.people
        if (seat := person.seat)
    )
    return FinishedHand(play.board.id, record, sittings)
