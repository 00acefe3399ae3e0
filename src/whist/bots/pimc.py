"""The baseline that solves some worlds, and plays the best card on average."""

from whist.games.classic.players.pimc import Pimc

__all__ = ["Pimc"]
