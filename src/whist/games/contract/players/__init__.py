"""Easy, Normal and Hard, and their reasons."""

from whist.games.contract.players.easy import Easy
from whist.games.contract.players.hard import Hard
from whist.games.contract.players.normal import Normal

__all__ = ["Easy", "Hard", "Normal"]
