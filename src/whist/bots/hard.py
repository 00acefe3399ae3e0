"""Classic Whist's Hard, and the parts of it that a program can use."""

from whist.games.classic.players.hard import Hard, expected_tricks, likely_worlds, play_out

__all__ = ["Hard", "expected_tricks", "likely_worlds", "play_out"]
