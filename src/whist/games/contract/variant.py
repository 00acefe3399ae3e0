"""Contract Whist's entry in the registry."""

from collections.abc import Mapping

from whist.games.contract.game import Game
from whist.games.contract.hand import bid_of
from whist.games.contract.house_rules import MOST_CARDS, USUAL_CARDS, Rules, ready_made
from whist.games.contract.summary import summary
from whist.games.contract.view import Facts
from whist.games.house_rules import Summary
from whist.games.moves import Move
from whist.games.variant import Variant
from whist.games.yardstick import Yardstick
from whist.rules import PACK


class Contract(Variant):
    name = "contract"
    title = "Contract Whist"
    rules_type = Rules
    game_type = Game
    yardstick = Yardstick(close_enough=1.5, luck_spread=4.2, skill_spread=5.2)
    unit = "points"
    facts_type = Facts
    moves = (*PACK, *map(bid_of, range(MOST_CARDS + 1)))
    has_bids = True

    def moves_under(self, rules: Rules) -> tuple[Move, ...]:
        return self.moves if rules.cards > USUAL_CARDS else self.moves[: USUAL_CARDS - MOST_CARDS]

    def ready_made(self, players: int) -> Mapping[str, Rules]:
        return ready_made(players)

    def summary(self, rules: Rules) -> Summary:
        return summary(rules)


VARIANT = Contract()
