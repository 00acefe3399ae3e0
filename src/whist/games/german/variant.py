"""German Whist's entry in the registry."""

from whist.games.german.deal import Deal
from whist.games.german.game import Game
from whist.games.german.house_rules import Rules
from whist.games.german.view import Facts
from whist.games.house_rules import Summary
from whist.games.variant import Variant
from whist.games.yardstick import Yardstick


class German(Variant):
    name = "german"
    title = "German Whist"
    rules_type = Rules
    deal_type = Deal
    game_type = Game
    yardstick = Yardstick(close_enough=0.6, luck_spread=1.8, skill_spread=2.3)
    facts_type = Facts

    def summary(self, rules: Rules) -> Summary:
        return Summary([f"Game is {rules.target}."])


VARIANT = German()
