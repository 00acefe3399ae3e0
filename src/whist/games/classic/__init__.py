"""Classic Whist in the family's terms: an adapter over `whist.rules` and `whist.bots`."""

from whist.games.classic.game import Game, Line
from whist.games.classic.hand import Hand
from whist.games.classic.house_rules import Rules
from whist.games.classic.variant import VARIANT

__all__ = ["VARIANT", "Game", "Hand", "Line", "Rules"]
