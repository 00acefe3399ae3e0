"""Knock-out Whist's entry in the registry."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from whist.games.decision import Player
from whist.games.knockout.deal import Deal
from whist.games.knockout.game import Game
from whist.games.knockout.house_rules import Rules
from whist.games.knockout.moves import KNOCK, TRUMP_CALLS
from whist.games.knockout.players.easy import Easy
from whist.games.knockout.players.normal import TIPS, Normal
from whist.games.knockout.view import Facts, View
from whist.games.variant import Contest, Variant
from whist.rules import PACK

if TYPE_CHECKING:
    from whist.games.search import Evaluator


class Knockout(Variant):
    name = "knockout"
    title = "Knock-out Whist"
    rules_type = Rules
    deal_type = Deal
    game_type = Game
    facts_type = Facts
    moves = (*PACK, *TRUMP_CALLS, KNOCK)
    matched_by = Contest.GAME
    tips: ClassVar[Mapping[str, str]] = TIPS

    def _player(self, level: str) -> Player[View]:
        if level == "hard":
            from whist.games.knockout.players.hard import (
                Hard,  # NumPy loads only when it is needed.
            )

            return Hard()
        return Normal() if level == "normal" else Easy()

    def evaluator(self) -> "Evaluator[View]":
        from whist.games.knockout.players.evaluator import EVALUATOR

        return EVALUATOR


VARIANT = Knockout()
