"""Perfect play with all cards seen."""

from whist.games.classic.players.solver import (
    card_values,
    double_dummy,
    double_dummy_trace,
    tricks_to_come,
)
from whist.games.solver import NoSolver

__all__ = ["NoSolver", "card_values", "double_dummy", "double_dummy_trace", "tricks_to_come"]
