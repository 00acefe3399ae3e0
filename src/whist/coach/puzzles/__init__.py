"""Puzzles in any game: a position, what its player knows, and a move that is better than the rest.

Nothing here needs a database or NumPy. See docs/programmers/puzzles.md.
"""

from whist.coach.puzzles.library import Library, library
from whist.coach.puzzles.outcome import Outcome, outcome_of
from whist.coach.puzzles.puzzle import Entry, Puzzle
from whist.coach.puzzles.record import Record, Try

__all__ = ["Entry", "Library", "Outcome", "Puzzle", "Record", "Try", "library", "outcome_of"]
