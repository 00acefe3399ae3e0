"""Bid Whist's entry in the registry."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from whist.games.bid.bids import BIDS, DIRECTIONS, PASS
from whist.games.bid.facts import Facts
from whist.games.bid.game import Game
from whist.games.bid.house_rules import Rules
from whist.games.bid.players.tips import TIPS
from whist.games.bid.view import View
from whist.games.cards import PACK_WITH_JOKERS
from whist.games.decision import Player
from whist.games.variant import Variant
from whist.rules import Suit

if TYPE_CHECKING:
    from whist.games.search import Evaluator


class BidWhist(Variant):
    name = "bid"
    title = "Bid Whist"
    rules_type = Rules
    game_type = Game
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
    tips: ClassVar[Mapping[str, str]] = TIPS

    def _player(self, level: str) -> Player[View]:
        # The players need NumPy, which is too slow to load for someone who wants only the rules.
        from whist.games.bid.players.easy import Easy
        from whist.games.bid.players.hard import Hard
        from whist.games.bid.players.normal import Normal

        players: dict[str, Player[View]] = {"easy": Easy(), "normal": Normal(), "hard": Hard()}
        return players[level]

    def evaluator(self) -> "Evaluator[View]":
        from whist.games.bid.players.evaluator import EVALUATOR

        return EVALUATOR


VARIANT = BidWhist()
