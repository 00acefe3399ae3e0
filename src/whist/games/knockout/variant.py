"""Knock-out Whist's entry in the registry."""

from collections.abc import Mapping
from typing import ClassVar

from whist.games.decision import Player
from whist.games.knockout.deal import Deal
from whist.games.knockout.game import Game
from whist.games.knockout.house_rules import Rules
from whist.games.knockout.normal import Normal
from whist.games.knockout.view import Facts
from whist.games.variant import Contest, Variant


class Knockout(Variant):
    name = "knockout"
    title = "Knock-out Whist"
    rules_type = Rules
    deal_type = Deal
    game_type = Game
    facts_type = Facts
    matched_by = Contest.GAME
    tips: ClassVar[Mapping[str, str]] = {}

    def _player(self, level: str) -> Player:
        return Normal()


VARIANT = Knockout()
