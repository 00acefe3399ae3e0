"""How a game's hands are compared: with Hard's, and with other people's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Measure = Literal["tricks", "points"]


@dataclass(frozen=True)
class Yardstick:
    """Its figures are in the game's measure. `benchmarks/yardsticks.py` finds the spreads."""

    close_enough: float
    """A mean is called level only when it is known to within so much a hand."""
    luck_spread: float
    """How much luck usually varies from hand to hand: its standard deviation."""
    skill_spread: float
    average_par: Mapping[str, float] = field(default_factory=dict)
    """By level, where no house rule changes it. Otherwise it is found for each hand."""
