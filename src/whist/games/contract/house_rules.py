"""The options of Contract Whist, and what a hand scores."""

from dataclasses import dataclass

from whist.games import house_rules
from whist.games.house_rules import house_rule

MOST_CARDS = 7
BONUS = 10
"""For taking exactly the tricks bid."""


@dataclass(frozen=True)
class Rules(house_rules.Rules):
    players: int = house_rule(4, 3, 5, 6, 7)
    up_again: bool = house_rule(False, True)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """The cards that each player is dealt, hand by hand."""
        down, up = range(MOST_CARDS, 0, -1), range(2, MOST_CARDS + 1)
        return (*down, *up) if self.up_again else tuple(down)


def points_for(bid: int, tricks: int) -> int:
    return tricks + BONUS * (tricks == bid)
