"""German Whist's entry in the registry."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from whist.games.decision import Player
from whist.games.german.deal import Deal
from whist.games.german.game import Game
from whist.games.german.house_rules import Rules
from whist.games.german.players.easy import Easy
from whist.games.german.players.normal import TIPS, Normal
from whist.games.german.view import Facts, View
from whist.games.variant import Variant

if TYPE_CHECKING:
    from whist.games.search import Evaluator


class German(Variant):
    name = "german"
    title = "German Whist"
    rules_type = Rules
    deal_type = Deal
    game_type = Game
    facts_type = Facts
    tips: ClassVar[Mapping[str, str]] = TIPS

    def _player(self, level: str) -> Player[View]:
        if level == "hard":
            from whist.games.german.players.hard import Hard  # NumPy loads only when it is needed.

            return Hard()
        return Normal() if level == "normal" else Easy()

    def evaluator(self) -> "Evaluator[View]":
        from whist.games.german.players.evaluator import EVALUATOR

        return EVALUATOR


VARIANT = German()
