"""Knock-out Whist, for two to seven: take a trick in every hand, or you are out."""

from whist.games.knockout.deal import Deal
from whist.games.knockout.game import Game, Line
from whist.games.knockout.hand import Hand
from whist.games.knockout.house_rules import Rules
from whist.games.knockout.variant import VARIANT
from whist.games.knockout.view import Facts, View

__all__ = ["VARIANT", "Deal", "Facts", "Game", "Hand", "Line", "Rules", "View"]
