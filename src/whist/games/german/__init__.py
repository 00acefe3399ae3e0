"""German Whist, for two: thirteen tricks to win good cards, and thirteen that count."""

from whist.games.german.deal import Deal
from whist.games.german.game import Game, Line
from whist.games.german.hand import Hand
from whist.games.german.house_rules import Rules
from whist.games.german.variant import VARIANT
from whist.games.german.view import Facts, View

__all__ = ["VARIANT", "Deal", "Facts", "Game", "Hand", "Line", "Rules", "View"]
