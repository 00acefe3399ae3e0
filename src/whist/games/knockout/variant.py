"""Knock-out Whist's entry in the registry."""

from whist.games.house_rules import Summary
from whist.games.knockout.deal import Deal
from whist.games.knockout.game import Game
from whist.games.knockout.hand import KNOCK, TRUMP_CALLS
from whist.games.knockout.house_rules import Rules
from whist.games.knockout.view import Facts
from whist.games.variant import Contest, Variant
from whist.games.yardstick import Yardstick
from whist.rules import PACK


class Knockout(Variant):
    name = "knockout"
    title = "Knock-out Whist"
    rules_type = Rules
    deal_type = Deal
    game_type = Game
    yardstick = Yardstick(close_enough=0.25, luck_spread=1.1, skill_spread=0.4)
    unit = "games"
    facts_type = Facts
    moves = (*PACK, *TRUMP_CALLS, KNOCK)
    matched_by = Contest.GAME

    def summary(self, rules: Rules) -> Summary:
        life = ", but the first to do so get the dog's life" if rules.dogs_life else ""
        return Summary([f"Whoever takes no trick is out{life}."])


VARIANT = Knockout()
