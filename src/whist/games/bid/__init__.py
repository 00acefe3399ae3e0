"""Bid Whist: two partnerships, two jokers and a kitty; uptown, downtown or no trump."""

from whist.games.bid.bids import Bid
from whist.games.bid.game import Game, Line
from whist.games.bid.hand import Hand
from whist.games.bid.house_rules import Rules
from whist.games.bid.variant import VARIANT
from whist.games.bid.view import Facts, View
from whist.games.deal import Deal

__all__ = ["VARIANT", "Bid", "Deal", "Facts", "Game", "Hand", "Line", "Rules", "View"]
