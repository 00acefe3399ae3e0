"""The options of German Whist."""

from dataclasses import dataclass

from whist.games import house_rules
from whist.games.house_rules import house_rule


@dataclass(frozen=True)
class Rules(house_rules.Rules):
    players: int = house_rule(2)
    target: int = house_rule(7, 5, 10)
