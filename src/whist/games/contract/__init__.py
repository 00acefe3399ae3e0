"""Contract Whist, also called Oh Hell: each player bids the exact tricks that they will take."""

from whist.games.contract.game import Game, Line
from whist.games.contract.hand import Hand
from whist.games.contract.house_rules import Planned, Rules
from whist.games.contract.variant import VARIANT
from whist.games.contract.view import Facts, View
from whist.games.deal import Deal

__all__ = ["VARIANT", "Deal", "Facts", "Game", "Hand", "Line", "Planned", "Rules", "View"]
