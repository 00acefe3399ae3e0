"""The JSON of the services' answers. docs/programmers/coach-api.md says what each field means."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from whist.coach.pbn.records import NoticeShown
from whist.coach.puzzles.shapes import OutcomeShown, PuzzleStanding, QuestionPut
from whist.coach.shapes import Statistics
from whist.rules import Card, Seat, Suit
from whist.tables.shapes import Level
from whist.tables.stored_values import Kind, Mark, Mode

Status = Literal["new", "playing", "finished", "given_up"]


class AttemptShown(TypedDict):
    """How far the caller is through the deal of the day, or a challenge."""

    status: Status
    table: str | None


class DailyField(TypedDict):
    players: int
    mean: float | None
    best: int | None


class DailyResult(TypedDict):
    tricks: int | None
    hard: int | None
    others: DailyField | None


class DailyDeal(DailyResult):
    hand_id: str | None
    deal_number: str | None


class DailyTotal(DailyResult):
    rank: int | None


class DailyShown(AttemptShown):
    day: date
    ends: datetime
    over: bool
    deals: list[DailyDeal]
    total: DailyTotal | None
    pending: bool
    share: str | None


class ChallengeHand(TypedDict):
    hand_id: str
    tricks: int
    marks: Sequence[Mark]


class Contestant(TypedDict):
    name: str
    you: bool
    challenger: bool
    given_up: bool
    hands: list[ChallengeHand | None]


class ChallengeDealShown(TypedDict):
    seat: str
    trump: Suit | None
    level: Level | None
    mode: Mode | None


class Comparison(AttemptShown):
    challenger: str
    mine: bool
    deals: list[ChallengeDealShown]
    results: list[Contestant]


class ChallengeListed(TypedDict):
    id: str
    challenger: str
    mine: bool
    hands: int
    players: int
    created: datetime


class ProgressShown(Statistics):
    pending: int


class PastHand(TypedDict):
    id: str | None
    finished: datetime
    game: str
    mode: Mode | None
    kind: Kind | None
    level: Level | None
    seat: str
    trump: Suit | None
    tricks: int
    par: int | None
    marks: Sequence[Mark]
    won_game: bool | None
    absent: bool
    """The computer had made every move for the caller in this game so far."""
    game_title: NotRequired[str]
    """Left out for classic Whist."""
    engines: NotRequired[dict[str, str]]


class PuzzleSource(TypedDict):
    hand: str
    finished: datetime


class PuzzleShown(QuestionPut):
    source: PuzzleSource | None


class TryShown(OutcomeShown, PuzzleStanding):
    pass


class PlayedCards(TypedDict):
    dealer: Seat
    trump: Suit | None
    turned: Card | None
    hands: Mapping[str, Sequence[Card]]
    plays: Sequence[Card]
    tricks: Mapping[str, int]


class PbnRecordShown(PlayedCards):
    number: int
    title: str | None


class PbnFileShown(TypedDict):
    records: list[PbnRecordShown]
    problems: list[NoticeShown]
    skipped: list[NoticeShown]
    is_pbn: bool
    need_trump: list[int]
