"""Classic Whist's Hard, and the parts of it that a program can use."""

from whist.games.classic.players.hard.impression import expected_tricks, likely_worlds
from whist.games.classic.players.hard.player import Hard
from whist.games.classic.players.hard.rollouts import play_out

__all__ = ["Hard", "expected_tricks", "likely_worlds", "play_out"]
