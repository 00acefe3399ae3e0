"""Contract Whist's entry in the registry."""

from whist.games.contract.game import Game
from whist.games.contract.hand import bid_of
from whist.games.contract.house_rules import MOST_CARDS, Rules
from whist.games.contract.view import Facts
from whist.games.variant import Variant
from whist.rules import PACK


class Contract(Variant):
    name = "contract"
    title = "Contract Whist"
    rules_type = Rules
    game_type = Game
    unit = "points"
    facts_type = Facts
    moves = (*PACK, *map(bid_of, range(MOST_CARDS + 1)))
    has_bids = True
    reviewed = True


VARIANT = Contract()
