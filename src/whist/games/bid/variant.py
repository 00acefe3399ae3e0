"""Bid Whist's entry in the registry."""

from whist.games.bid.bids import BIDS, DIRECTIONS, PASS
from whist.games.bid.game import Game
from whist.games.bid.house_rules import Rules
from whist.games.bid.view import Facts
from whist.games.cards import PACK_WITH_JOKERS
from whist.games.variant import Variant
from whist.rules import Suit


class BidWhist(Variant):
    name = "bid"
    title = "Bid Whist"
    rules_type = Rules
    game_type = Game
    unit = "points"
    facts_type = Facts
    moves = (
        *PACK_WITH_JOKERS,
        PASS,
        *BIDS,
        *(f"trump:{suit}" for suit in Suit),
        *(f"direction:{direction}" for direction in DIRECTIONS),
        *(f"discard:{card}" for card in PACK_WITH_JOKERS),
    )
    has_bids = True


VARIANT = BidWhist()
