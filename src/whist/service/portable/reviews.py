"""A finished hand, and as much of its review as has been made, as the API shows them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from typing_extensions import TypedDict

from whist.coach.shapes import VerdictShown
from whist.coach.verdict import Verdict, key_moments
from whist.games import AnyCard, Move, Seat, Side, Step
from whist.games.positions.fitting import position_of
from whist.games.positions.link import write_link
from whist.rules import Suit
from whist.service.portable import clock
from whist.tables.actions.opening import home_seat
from whist.tables.actions.seating import check_is_seat
from whist.tables.advice import Reason, explain
from whist.tables.records import StoredHand
from whist.tables.shapes import Level, RulesShown
from whist.tables.stored_values import Kind, Mark, Mode


class PlayerShown(TypedDict):
    seat: Seat
    name: str
    marks: list[Mark]


class HandShown(TypedDict):
    id: str
    game: str
    rules: RulesShown
    seats: Sequence[Seat]
    sides: Sequence[Side]
    dealer: Seat
    trump: Suit | None
    turned: AnyCard | None
    hands: Mapping[str, Sequence[AnyCard]]
    all_hands: Mapping[str, Sequence[AnyCard]]
    """The same, by the name that a table's view has for it."""
    rest: Sequence[AnyCard]
    moves: Sequence[Move]
    forced: Sequence[int]
    """The places of the moves for which no other was legal."""
    plays: Sequence[AnyCard]
    timeline: Sequence[Step]
    position: str
    """Its link for the analysis board, without the moves."""
    tricks: Mapping[str, int]
    title: str | None
    finished: datetime
    winners: list[Seat]
    deal_number: str | None
    mode: Mode | None
    kind: Kind | None
    level: Level | None
    engines: dict[str, str]
    players: list[PlayerShown]
    seat: Seat | None
    table: str | None
    reasons: list[Reason]


@dataclass(frozen=True, slots=True)
class ReviewFailure:
    code: Literal["too_hard", "no_solver", "interrupted"]
    message: str


@dataclass(frozen=True, slots=True)
class Review:
    """As much of a review as has been made."""

    seat: Seat
    unit: str
    double_dummy: list[int] | None
    verdicts: list[VerdictShown]
    total: int
    done: bool
    key_moments: list[int]
    failure: ReviewFailure | None


def hand_shown(hand: StoredHand, player: str | None) -> HandShown:
    record, own = hand.record, hand.sitting_of(player)
    played, rules = record.hand, record.rules
    dealt = dict(zip(rules.seats, played.deal.hands, strict=True))
    return HandShown(
        id=hand.id,
        game=record.game,
        rules=rules.as_json(),
        seats=rules.seats,
        sides=rules.sides,
        dealer=played.deal.dealer,
        trump=played.trump,
        turned=played.deal.turned,
        hands=dealt,
        all_hands=dealt,
        rest=played.deal.rest,
        moves=played.history,
        forced=[at for at, each in enumerate(played.states()) if len(each.moves) == 1],
        plays=played.plays,
        timeline=played.open_timeline(),
        position=write_link(position_of(played)),
        tricks=played.tricks_won,
        title=record.title,
        finished=clock.moment(hand.finished),
        winners=played.winners,
        deal_number=record.number,
        mode=record.mode,
        kind=record.kind,
        level=record.level,
        engines=record.engines,
        players=[PlayerShown(seat=s.seat, name=s.name, marks=list(s.marks)) for s in hand.sittings],
        seat=own.seat if own else None,
        table=hand.table_id if own else None,
        reasons=explain(record.variant, played, record.reasons),
    )


def seat_to_review(hand: StoredHand, player: str | None, asked: Seat | None) -> Seat:
    """Unless one is asked for, the player's own, or else another person's."""
    sitting = hand.sitting_of(player) or next(iter(hand.sittings), None)
    seat = asked or (sitting.seat if sitting else home_seat(hand.record.rules))
    check_is_seat(hand.record.rules, seat)
    return seat


def review_shown(
    hand: StoredHand,
    seat: Seat,
    verdicts: Sequence[Verdict],
    *,
    total: int,
    done: bool,
    chart: list[int] | None = None,
    failure: ReviewFailure | None = None,
) -> Review:
    shown = [verdict.as_json() for verdict in verdicts]
    moments = [verdict.index for verdict in key_moments(verdicts)] if done else []
    return Review(seat, hand.record.variant.unit, chart, shown, total, done, moments, failure)
