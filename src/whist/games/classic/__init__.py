"""Classic Whist."""

from whist.games.classic.game import Game, Line
from whist.games.classic.hand import Hand
from whist.games.classic.house_rules import Rules
from whist.games.classic.variant import VARIANT
from whist.games.classic.view import View

__all__ = ["VARIANT", "Game", "Hand", "Line", "Rules", "View"]
