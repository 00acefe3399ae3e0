"""Contract Whist's entry in the registry."""

from collections.abc import Mapping
from typing import ClassVar

from whist.games.contract.game import Game
from whist.games.contract.house_rules import Rules
from whist.games.contract.normal import Normal
from whist.games.contract.view import Facts
from whist.games.decision import Player
from whist.games.variant import Variant


class Contract(Variant):
    name = "contract"
    title = "Contract Whist"
    rules_type = Rules
    game_type = Game
    facts_type = Facts
    tips: ClassVar[Mapping[str, str]] = {}

    def _player(self, level: str) -> Player:
        return Normal()


VARIANT = Contract()
