"""Hard's loop: Normal's move stands, unless one of its rivals does clearly better."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from whist.games.decision import Seen
from whist.games.moves import Move
from whist.games.search.appraisal import Appraisal
from whist.games.search.evaluator import Evaluator

CLOSE_CHOICE = "close-choice"


@dataclass(frozen=True)
class Finding:
    """The move that a search chose, and what its reason may cite.

    The parts of an appraisal are named by the sentences that tell of a gain in them.
    """

    move: Move
    usual: Move
    worth: Appraisal

    def gain_in(self, part: str) -> float:
        return self.worth.parts[part].mean(self.move) - self.worth.parts[part].mean(self.usual)

    def first_clear(self, *parts: str, otherwise: str = CLOSE_CHOICE) -> str:
        """The first of the parts in which the move gains more than the luck of the deal."""
        measures, moves = self.worth.parts, (self.move, self.usual)
        return next((it for it in parts if measures[it].is_clearly_better(*moves)), otherwise)

    def chief_gain(self) -> str:
        """Where the parts add up to the worth: the one that gains most, if that is clear."""
        return self.first_clear(max(self.worth.parts, key=self.gain_in))


@dataclass(frozen=True)
class Search(Generic[Seen]):
    """The usual move is the easier to explain, so another must beat it by both margins."""

    evaluator: Evaluator[Seen]
    worlds: int
    standard_errors: float
    least_gain: float = 0

    def improve(self, view: Seen, usual: Move) -> Finding | None:
        """None if the usual move stands."""
        rivals = self.evaluator.rivals(view, usual)
        found = self.among(view, usual, rivals) if rivals else None
        return found if found and found.move != usual else None

    def among(self, view: Seen, usual: Move, rivals: Sequence[Move]) -> Finding:
        moves = [usual, *rivals]
        worth = self.evaluator.worth(view, moves, self.worlds)
        return Finding(worth.choice(moves, self.standard_errors, self.least_gain), usual, worth)
