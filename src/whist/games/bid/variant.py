"""Bid Whist's entry in the registry."""

from collections.abc import Mapping
from typing import Any

from whist.games.bid.bids import BIDS, DIRECTIONS, PASS
from whist.games.bid.game import Game
from whist.games.bid.house_rules import Rules
from whist.games.bid.summary import summary
from whist.games.bid.view import Facts, View
from whist.games.cards import PACK_WITH_JOKERS
from whist.games.house_rules import Summary
from whist.games.moves import Move
from whist.games.tutor import Tutor
from whist.games.variant import Variant
from whist.games.yardstick import Yardstick
from whist.rules import Suit

_USUAL_LEAST = Rules().least_bid
_LOW_BIDS = tuple(move for move, bid in BIDS.items() if bid.number < _USUAL_LEAST)


class BidWhist(Variant):
    name = "bid"
    title = "Bid Whist"
    rules_type = Rules
    game_type = Game
    yardstick = Yardstick(close_enough=1.5, luck_spread=4.9, skill_spread=5.9)
    unit = "points"
    facts_type = Facts
    moves = (
        *PACK_WITH_JOKERS,
        PASS,
        *(move for move in BIDS if move not in _LOW_BIDS),
        *(f"trump:{suit}" for suit in Suit),
        *(f"direction:{direction}" for direction in DIRECTIONS),
        *(f"discard:{card}" for card in PACK_WITH_JOKERS),
        *_LOW_BIDS,
    )
    has_bids = True

    def moves_under(self, rules: Rules) -> tuple[Move, ...]:
        return self.moves if rules.least_bid < _USUAL_LEAST else self.moves[: -len(_LOW_BIDS)]

    def tutor(self, view: Any) -> Tutor[View]:
        tutor: type[Tutor[View]] = self._from_players("tutor", "BY_STAGE")[view.stage]
        return tutor(self, view)

    def ready_made(self, players: int) -> Mapping[str, Rules]:
        return {self.title: Rules(players)}

    def summary(self, rules: Rules) -> Summary:
        return summary(rules)


VARIANT = BidWhist()
