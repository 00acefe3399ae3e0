"""What each move is worth, over the same worlds, so that the luck of the deal cancels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whist.games.moves import Move

SURE = 3.0
"""Standard errors. More than the usual two, since the best of several rivals flatters itself."""


@dataclass(frozen=True, slots=True)
class Gain:
    """How much more one move was worth than another."""

    move: Move
    mean: float
    stderr: float
    worlds: int

    @property
    def is_sure(self) -> bool:
        return self.exceeds(SURE)

    def exceeds(self, standard_errors: float) -> bool:
        return self.mean > standard_errors * self.stderr

    @property
    def is_surely_a_loss(self) -> bool:
        return -self.mean > SURE * self.stderr

    def shows(self, size: float) -> bool:
        """Whether it is sure, and as large as an evaluator's `slip`, `mistake` or `blunder`."""
        return self.mean >= size and self.is_sure


class Appraisal:
    def __init__(
        self,
        moves: Sequence[Move],
        payoffs: NDArray[Any],
        repeats: NDArray[Any] | None = None,
        parts: Mapping[str, NDArray[Any]] | None = None,
    ) -> None:
        """`payoffs` has the first move's worlds, then the second's, as `play_out` lays them.

        `repeats` is that of the `Worlds`. `parts` are other measures of the same play-outs.
        """
        rows = np.asarray(payoffs, np.float64).reshape(len(moves), -1)
        self.payoffs: dict[Move, NDArray[np.float64]] = dict(zip(moves, rows, strict=True))
        self.repeats = np.ones(rows.shape[1], np.intp) if repeats is None else repeats
        self.parts = {name: Appraisal(moves, part, repeats) for name, part in (parts or {}).items()}

    def mean(self, move: Move) -> float:
        return float(self.payoffs[move].mean())

    @property
    def best(self) -> Move:
        """Of moves that are worth the same, the first."""
        return max(self.payoffs, key=self.mean)

    def stderr(self, move: Move) -> float:
        return self._stderr(self.payoffs[move])

    def gain(self, move: Move, over: Move) -> Gain:
        gains = self.payoffs[move] - self.payoffs[over]
        return Gain(move, float(gains.mean()), self._stderr(gains), len(self.repeats))

    def _stderr(self, draws: NDArray[np.float64]) -> float:
        """A world that was drawn several times weighs more, but is one piece of evidence."""
        worlds = len(self.repeats)
        by_world = np.add.reduceat(draws - draws.mean(), self.repeats.cumsum() - self.repeats)
        return sqrt(float(np.square(by_world).sum()) * worlds / max(1, worlds - 1)) / len(draws)

    def is_clearly_better(self, move: Move, other: Move, standard_errors: float = 2) -> bool:
        """A margin to play by. It counts every draw, so it is bolder than `gain`."""
        gains = self.payoffs[move] - self.payoffs[other]
        return bool(gains.mean() > standard_errors * gains.std() / np.sqrt(len(gains)))

    def choice(self, moves: Sequence[Move], standard_errors: float) -> Move:
        """The first of the moves, unless the best of them beats it by the margin."""
        usual, best = moves[0], max(moves, key=self.mean)
        return best if self.is_clearly_better(best, usual, standard_errors) else usual

    def renamed(self, names: Mapping[Move, Move]) -> "Appraisal":
        """The same play-outs of these moves, each under another name."""
        rows = np.array([self.payoffs[move] for move in names])
        named = Appraisal([*names.values()], rows, self.repeats)
        named.parts = {name: part.renamed(names) for name, part in self.parts.items()}
        return named

    def followed_by(self, later: "Appraisal") -> "Appraisal":
        """Its worlds and then the later ones, for the moves that were tried in both."""
        rows = [np.append(self.payoffs[move], row) for move, row in later.payoffs.items()]
        both = Appraisal([*later.payoffs], np.array(rows), np.append(self.repeats, later.repeats))
        both.parts = {name: self.parts[name].followed_by(it) for name, it in later.parts.items()}
        return both
