"""The options of Knock-out Whist."""

from dataclasses import dataclass

from whist.games import house_rules
from whist.games.house_rules import house_rule


@dataclass(frozen=True)
class Rules(house_rules.Rules):
    players: int = house_rule(4, 2, 3, 5, 6, 7)
    dogs_life: bool = house_rule(True, False)
    """Whether the first to take no trick get one more hand, with one card."""

    def gives_life(self, cards: int, spent: bool) -> bool:
        """Whether those who take no trick get the dog's life. No hand follows the seventh."""
        return self.dogs_life and not spent and cards > 1
