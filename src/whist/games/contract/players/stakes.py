"""What the scoring in force makes each bid worth."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whist.games.contract.house_rules import Rules
from whist.games.search.playout import Numbers

_STEPS = 50
"""The counts that are tried between one trick and the next."""


class Stakes(NamedTuple):
    """A hand's points, in two parts that add up."""

    anyway: Numbers
    """By bid and tricks: what they would score as a miss."""
    prize: Numbers
    """By bid: what making it adds to that."""


@cache
def stakes(rules: Rules) -> Stakes:
    each = range(rules.cards + 1)
    anyway = np.array([[rules.points_for_a_miss(bid, n) for n in each] for bid in each], np.int64)
    made = np.array([rules.points(bid, bid) for bid in each], np.int64)
    return Stakes(anyway, made - anyway.diagonal())


def is_even(rules: Rules) -> bool:
    """Whether every bid has the same prize and risks nothing, so that the likeliest is the best."""
    return rules.scoring == "tricks" and rules.zero_bonus in (None, rules.bonus)


def least_chance(rules: Rules) -> float:
    """With one card: the chance of the trick above which a bid of one scores more than of none."""
    if_lost = rules.points(0, 0) - rules.points(1, 0)
    return if_lost / (if_lost + rules.points(1, 1) - rules.points(0, 1))


def aim(rules: Rules, cards: int, counts: NDArray[np.float64]) -> NDArray[np.float64]:
    """Counts of tricks, leaning to the bids that pay more, so that the nearest is the best."""
    if is_even(rules):
        return counts
    aims = [0, *np.arange(cards) + 0.5, cards]
    return np.asarray(np.interp(counts, [0, *_turning_points(rules, cards), cards], aims))


@cache
def _turning_points(rules: Rules, cards: int) -> list[float]:
    """For each bid from one up, the count at which it begins to score more than those below it."""
    if cards == 1:
        return [least_chance(rules)]
    counts, each = np.linspace(0, cards, cards * _STEPS + 1), np.arange(cards + 1)
    # A hand takes about its count. The more it counts, the further it may stray.
    spread = 0.45 + 0.15 * np.sqrt(counts)
    chances = np.exp(-(((each[:, None] - counts) / spread) ** 2) / 2)
    points = np.array(
        [[rules.points(bid, n) for n in range(cards + 1)] for bid in range(cards + 1)]
    )
    best = (points @ chances).argmax(axis=0)
    return [float(counts[(best < bid).sum() - 1]) for bid in each[1:]]
