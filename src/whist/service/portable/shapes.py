"""The JSON of the services' answers. docs/programmers/coach-api.md says what each field means."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from whist.coach.pbn.records import NoticeShown
from whist.coach.puzzles.shapes import OutcomeShown, PuzzleStanding, QuestionPut
from whist.coach.shapes import ImprovementShown, Statistics
from whist.games import Standing
from whist.games.yardstick import Measure
from whist.rules import Card, Seat, Suit
from whist.tables.shapes import Level
from whist.tables.stored_values import Kind, Mark, Mode

Status = Literal["new", "playing", "finished", "given_up"]


class OfGame(TypedDict):
    game: str
    title: str


class AttemptShown(OfGame):
    """How far the caller is through the deal of the day, or a challenge."""

    measure: Measure
    status: Status
    table: str | None


class DailyField(TypedDict):
    players: int
    mean: float | None
    best: int | None


class DailyResult(TypedDict):
    tricks: int | None
    points: int | None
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
    points: int | None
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
    standing: Standing | None


class Comparison(AttemptShown):
    rules: dict[str, bool | int | str | None]
    line: str
    challenger: str
    mine: bool
    deals: list[ChallengeDealShown]
    results: list[Contestant]


class ChallengeListed(OfGame):
    id: str
    challenger: str
    mine: bool
    hands: int
    players: int
    created: datetime


class ProgressShown(Statistics):
    pending: int


class GameImproving(OfGame, ImprovementShown):
    pending: int


class Improving(TypedDict):
    games: list[GameImproving]


class PuzzlesDue(TypedDict):
    kind: Literal["puzzles"]
    due: int


class TipSuggested(OfGame):
    kind: Literal["tip"]
    tip: str
    tip_name: str | None


class ReviewSuggested(OfGame):
    kind: Literal["review"]
    hand: str


Suggestion = PuzzlesDue | TipSuggested | ReviewSuggested


class Suggested(TypedDict):
    suggestion: Suggestion | None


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
    points: int | None
    par: int | None
    marks: Sequence[Mark]
    won_game: bool | None
    absent: bool
    """The computer had made every move for the caller in this game so far."""
    engines: NotRequired[dict[str, str]]


class PuzzleSource(TypedDict):
    hand: str
    finished: datetime
    index: int
    house_rules: list[str]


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
