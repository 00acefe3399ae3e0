"""The JSON of puzzles. docs/programmers/puzzles.md says what each field means."""

from typing import Literal

from typing_extensions import TypedDict

from whist.games.classic.players.shapes import FinishedTrick
from whist.games.timeline import Step
from whist.rules import Card, Seat, Suit

Kind = Literal["puzzle", "exercise", "mistake"]
"""A mined puzzle; an exercise in what a tip asks for, with no margin; or a person's own mistake."""
State = Literal["new", "solved", "missed"]


class PuzzleTally(TypedDict):
    total: int
    solved: int
    missed: int


class PuzzleGroup(PuzzleTally):
    id: str
    name: str
    chapter: str | None
    advice: str | None
    exercises: int


class PuzzleStanding(TypedDict):
    state: State
    due: int
    group: PuzzleGroup


class PuzzleListed(TypedDict):
    id: str
    kind: Kind
    name: str
    due: bool


class PuzzleOverview(PuzzleTally):
    exercises: PuzzleTally
    mistakes: PuzzleTally
    due: int
    later: int
    coming_back: list[PuzzleListed]
    groups: list[PuzzleGroup]


class Question(TypedDict):
    id: str
    kind: Kind
    difficulty: int | None
    seat: Seat
    dealer: Seat
    trump: Suit | None
    turned: Card | None
    hand: list[Card]
    legal: list[Card]
    plays: list[Card]
    tricks: list[FinishedTrick]
    telling_tricks: list[int]
    known: list[str]
    timeline: list[Step]


class QuestionPut(Question, PuzzleStanding):
    pass


class OutcomeShown(TypedDict):
    card: Card
    correct: bool
    answer: Card
    tip: str | None
    tip_name: str | None
    reason: str
    comparison: str
    margin: float | None
