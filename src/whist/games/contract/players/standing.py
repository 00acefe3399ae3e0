"""What a finished hand of Contract Whist does for each seat's chance of the game."""

from math import sqrt

import numpy as np

from whist.games.contract.house_rules import Rules
from whist.games.contract.simulator import Tables
from whist.games.search.learned import Chances, in_points
from whist.games.simulator import Numbers

_LAST_HANDS = 3
"""Before these, the most points are as good as the best chance of the game."""
_STEP = 6
"""The chance of the game is put into points by how much this many more, or fewer, would move it."""
_LEAST_SLOPE = 0.005
_GUMBEL = 0.78
"""The scale of that distribution, at a standard deviation of one."""


def is_near_the_end(rules: Rules, hand_number: int) -> bool:
    """0 stands for a hand with no game around it."""
    return hand_number > max(0, len(rules.hand_sizes) - _LAST_HANDS)


def for_the_game(end: Tables) -> Chances:
    """By seat, in points. Until near the end it is its points, less the others' average."""
    if not is_near_the_end(end.rules, int(end.hand_number[0])):
        return end.edges()
    spread, before = _spread(end), end.score[:, :1]
    steps = _STEP * np.eye(end.players, dtype=np.intp)
    up, down = (_chances(before + it, spread).diagonal()[:, None] for it in (steps, -steps))
    slope = np.maximum((up - down) / (2 * _STEP), _LEAST_SLOPE)
    gain = _chances(before + end.points(), spread) - _chances(before, spread)
    return in_points(end, gain, slope)


def _spread(at: Tables) -> float:
    """The standard deviation of a seat's points in the hands to come, if it makes half its bids."""
    rules, variance = at.rules, 0.0
    for cards in rules.hand_sizes[int(at.hand_number[0]) :]:
        bid = round(cards / rules.players)
        prize = rules.points(bid, bid) - rules.points(bid, bid + 1)
        variance += (prize / 2) ** 2 + cards / rules.players
    return sqrt(variance)


def _chances(scores: Numbers, spread: float) -> Chances:
    """By seat: the chance of finishing first, with a share for a tie."""
    behind = scores - scores.max(axis=0)
    odds = np.exp(behind / (_GUMBEL * spread)) if spread else behind == 0
    chances: Chances = odds / odds.sum(axis=0)
    return chances
