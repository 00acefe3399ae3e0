"""The JSON of verdicts and statistics. docs/programmers/coach-api.md says what each field means."""

from typing import Literal

from typing_extensions import TypedDict

from whist.games import AnyCard, Move, Seat
from whist.games.yardstick import Measure

Finding = Literal["forced", "sound", "mistake"]
Grade = Literal["forced", "sound", "slip", "mistake", "blunder"]
AgainstExpected = Literal["too_few", "above", "below", "level"]
"""How a mean stands beside what was to be expected."""
Company = Literal["easy", "normal", "hard", "mixed", "daily", "challenge", "friends"]
"""Whom some hands were played against."""


class JudgementShown(TypedDict):
    verdict: Finding
    loss: float
    stderr: float
    worlds: int
    better: Move | None
    tip: str | None
    tip_name: str | None
    reason: str | None
    instead: Move | None
    cost: str | None
    plain_error: bool
    hinted: Move | None
    grade: Grade


class HindsightShown(TypedDict):
    cost: int
    best: list[Move]
    sentence: str


class VerdictShown(TypedDict):
    index: int
    trick: int | None
    seat: Seat
    move: Move
    card: AnyCard | None
    verdict: Literal[Finding, "unlucky"]
    grade: Grade
    sentence: str
    all_seen: HindsightShown | None
    from_view: JudgementShown


class EstimateShown(TypedDict):
    hands: int
    mean: float | None
    stderr: float | None
    reading: AgainstExpected
    sentence: str
    hands_needed: int


class ContestsShown(TypedDict):
    played: int
    won: int


class ResultsShown(TypedDict):
    hands: int
    tricks: int
    tricks_per_hand: float | None
    points_per_hand: float | None
    games: ContestsShown
    rubbers: ContestsShown


class ResultsInCompany(ResultsShown):
    level: Company


RunShown = TypedDict(
    "RunShown",
    {"from": str, "to": str, "hands": int, "tricks_per_hand": float | None, "skill": EstimateShown},
)


class MissShown(TypedDict):
    hand: str
    index: int
    trick: int | None
    seat: Seat
    card: Move
    better: Move | None
    grade: Grade
    loss: float


class MissedTipShown(TypedDict):
    tip: str
    tip_name: str | None
    times: int
    loss: float
    positions: list[MissShown]


class SpellShown(TypedDict):
    hands: int
    loss: float


class ImprovementShown(TypedDict):
    reading: Literal["too_few", "better", "worse", "unclear"]
    sentence: str
    hands: int
    recent: SpellShown | None
    earlier: SpellShown | None


class Statistics(TypedDict):
    game: str
    measure: Measure
    unit: str
    totals: ResultsShown
    by_level: list[ResultsInCompany]
    trend: list[RunShown]
    luck: EstimateShown
    skill: EstimateShown
    marked_skill: EstimateShown
    cards: dict[str, int]
    grades: dict[str, int]
    missed_tips: list[MissedTipShown]
