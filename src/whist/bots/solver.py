"""Perfect play with all cards seen."""

from whist.games.classic.players.solver import (
    NoSolver,
    card_values,
    double_dummy,
    double_dummy_trace,
    tricks_to_come,
)

__all__ = ["NoSolver", "card_values", "double_dummy", "double_dummy_trace", "tricks_to_come"]
