"""The house rules of Bid Whist."""

from dataclasses import dataclass
from typing import ClassVar

from whist.games import house_rules
from whist.games.cards import PACK_WITH_JOKERS, AnyCard
from whist.games.house_rules import house_rule


@dataclass(frozen=True)
class Rules(house_rules.Rules):
    partnership: ClassVar[bool] = True

    least_bid: int = house_rule(3, 4)
    downtown_beats_uptown: bool = house_rule(False, True)
    """At the same number. Otherwise neither beats the other."""
    sport_kitty: bool = house_rule(True, False)
    """Whether everyone sees the kitty when there is a trump."""

    @property
    def pack(self) -> tuple[AnyCard, ...]:
        return PACK_WITH_JOKERS
