"""What each move is worth, over the same worlds."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whist.games.moves import Move


class Appraisal:
    def __init__(self, moves: Sequence[Move], payoffs: NDArray[Any]) -> None:
        """`payoffs` has the first move's worlds, then the second's, as `play_out` lays them."""
        rows = np.asarray(payoffs, np.float64).reshape(len(moves), -1)
        self.payoffs: dict[Move, NDArray[np.float64]] = dict(zip(moves, rows, strict=True))

    def mean(self, move: Move) -> float:
        return float(self.payoffs[move].mean())

    @property
    def best(self) -> Move:
        """Of moves that are worth the same, the first."""
        return max(self.payoffs, key=self.mean)

    def is_clearly_better(self, move: Move, other: Move, standard_errors: float = 2) -> bool:
        gains = self.payoffs[move] - self.payoffs[other]
        return bool(gains.mean() > standard_errors * gains.std() / np.sqrt(len(gains)))
