"""The JSON of puzzles. docs/programmers/puzzles.md says what each field means."""

from typing import Any, Literal

from typing_extensions import TypedDict

from whist.games import AnyCard, Move, Seat
from whist.games.timeline import Step
from whist.rules import Suit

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


class PuzzleRating(TypedDict):
    rating: int
    deviation: int
    provisional: bool
    tries: int


class PuzzleStanding(TypedDict):
    state: State
    due: int
    group: PuzzleGroup
    rating: PuzzleRating | None
    rating_change: int | None


class PuzzlesOfGame(PuzzleTally):
    game: str
    title: str
    mistakes: PuzzleTally
    due: int
    rating: PuzzleRating | None


class PuzzleListed(TypedDict):
    id: str
    game: str
    kind: Kind
    name: str
    due: bool


class PuzzleOverview(PuzzlesOfGame):
    exercises: PuzzleTally
    later: int
    coming_back: list[PuzzleListed]
    groups: list[PuzzleGroup]
    games: list[PuzzlesOfGame]


class TrickTaken(TypedDict):
    leader: Seat
    cards: list[AnyCard]
    winner: Seat


class Question(TypedDict):
    id: str
    game: str
    kind: Kind
    difficulty: int | None
    rules: dict[str, Any]
    seat: Seat
    dealer: Seat
    trump: Suit | None
    turned: AnyCard | None
    hand: list[AnyCard]
    legal: list[AnyCard]
    moves: list[Move]
    plays: list[AnyCard]
    tricks: list[TrickTaken]
    telling_tricks: list[int]
    known: list[str]
    timeline: list[Step]


class QuestionPut(Question, PuzzleStanding):
    pass


class OutcomeShown(TypedDict):
    move: Move
    card: AnyCard | None
    correct: bool
    answer: Move
    tip: str | None
    tip_name: str | None
    headline: str
    reason: str
    comparison: str
    margin: float | None
    unit: str
