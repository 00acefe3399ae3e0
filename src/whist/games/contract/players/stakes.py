"""What the scoring in force makes each bid worth."""

from bisect import bisect_right
from functools import cache
from math import exp, sqrt

from whist.games.contract.house_rules import Rules

_STEPS = 50
"""The counts that are tried between one trick and the next."""


def prize(rules: Rules, bid: int) -> int:
    """What making a bid adds to what its tricks would score as a miss."""
    return rules.points(bid, bid) - rules.points_for_a_miss(bid, bid)


def is_even(rules: Rules) -> bool:
    """Whether every bid has the same prize and risks nothing, so that the likeliest is the best."""
    return rules.scoring == "tricks" and rules.zero_bonus in (None, rules.bonus)


def least_chance(rules: Rules) -> float:
    """With one card: the chance of the trick above which a bid of one scores more than of none."""
    if_lost = rules.points(0, 0) - rules.points(1, 0)
    return if_lost / (if_lost + rules.points(1, 1) - rules.points(0, 1))


def aim(rules: Rules, cards: int, count: float) -> float:
    """A count of tricks, leaning to the bids that pay more, so that the nearest is the best."""
    if is_even(rules) or count >= cards:
        return count
    counts = [0, *_turning_points(rules, cards), cards]
    aims, below = [0, *(bid + 0.5 for bid in range(cards)), cards], bisect_right(counts, count) - 1
    share = (count - counts[below]) / (counts[below + 1] - counts[below])
    return aims[below] + share * (aims[below + 1] - aims[below])


@cache
def _turning_points(rules: Rules, cards: int) -> list[float]:
    """For each bid from one up, the count at which it begins to score more than those below it."""
    if cards == 1:
        return [least_chance(rules)]
    each = range(cards + 1)
    points = [[rules.points(bid, tricks) for tricks in each] for bid in each]

    def best_bid(count: float) -> int:
        # A hand takes about its count. The more it counts, the further it may stray.
        spread = 0.45 + 0.15 * sqrt(count)
        chances = [exp(-(((tricks - count) / spread) ** 2) / 2) for tricks in each]
        return max(each, key=lambda bid: sum(map(float.__mul__, chances, points[bid])))

    best = [best_bid(step / _STEPS) for step in range(cards * _STEPS + 1)]
    return [(sum(it < bid for it in best) - 1) % len(best) / _STEPS for bid in each[1:]]
