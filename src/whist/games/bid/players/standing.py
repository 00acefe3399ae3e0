"""What a finished hand of Bid Whist does for each side's chance of the game."""

from collections import Counter
from functools import cache
from math import comb

import numpy as np

from whist.games.bid.bids import BOOKS, Bid
from whist.games.bid.house_rules import Rules
from whist.games.bid.simulator import Tables
from whist.games.search.learned import Chances, in_points
from whist.games.simulator import Numbers

_BOOK_LOST = {True: 0.16, False: 0.33}
"""With a kitty and without: the bidders' chance of losing any one book, in the hands to come."""
_NO_TRUMPS = 0.2
_HANDS_AHEAD = 60
_WIDEST_LEAD = 60
_STEP = 4
"""The chance of the game is put into points by how much this many more, or fewer, would move it."""
_LEAST_SLOPE = 0.03


def for_the_game(end: Tables) -> Chances:
    """By seat, in points. With no standing it is the hand's points, less the other side's."""
    if not end.hand_number.any():
        return end.edges()
    points = end.points()
    theirs = np.roll(points, 1, axis=0)
    ours_before, theirs_before = end.score, np.roll(end.score, 1, axis=0)

    def after(ours: Numbers | int, theirs: Numbers | int) -> Chances:
        return chance_of_the_game(end, ours_before + ours, theirs_before + theirs)

    best, worst = after(_STEP, 0) + after(0, -_STEP), after(-_STEP, 0) + after(0, _STEP)
    slope = np.maximum((best - worst) / (4 * _STEP), _LEAST_SLOPE)
    gain = after(points, theirs) - (best + worst) / 4
    return np.where(end.hand_number > 0, in_points(end, gain, slope), end.edges())


def chance_of_the_game(at: Tables, ours: Numbers, theirs: Numbers) -> Chances:
    """For a side that has these scores once the hand is over, between equal players."""
    rules = at.rules
    if rules.hands:
        lead = (ours - theirs).clip(-_WIDEST_LEAD, _WIDEST_LEAD) + _WIDEST_LEAD
        by_lead: Chances = _by_lead(rules)[(rules.hands - at.hand_number).clip(0), lead]
        return by_lead
    rows, columns = (it.clip(-rules.target, rules.target) + rules.target for it in (ours, theirs))
    chances: Chances = _by_scores(rules)[rows, columns]
    return chances


def _results(rules: Rules) -> dict[tuple[int, int], float]:
    """The chance of each pair of gains. Either side may bid, a book short of what it expects."""
    lost, results = _BOOK_LOST[rules.kitty], Counter[tuple[int, int]]()
    number = max(rules.least_bid, round(BOOKS * (1 - lost)) - 7)
    for books in range(BOOKS + 1):
        chance = comb(BOOKS, books) * (1 - lost) ** books * lost ** (BOOKS - books) / 2
        for bid, share in (
            (Bid(number, None), _NO_TRUMPS),
            (Bid(number, "uptown"), 1 - _NO_TRUMPS),
        ):
            gains = rules.gains(bid.points(books, rules))
            for result in (gains, gains[::-1]):
                results[result] += round(chance * share * 10**6)
    return {result: count / results.total() for result, count in results.items() if count}


@cache
def _by_scores(rules: Rules) -> Chances:
    """By one side's score and the other's, from the target below nothing up to the target."""
    places, results = np.arange(2 * rules.target + 1), _results(rules)
    chances: Chances = (np.sign(places[:, None] - places) + 1) / 2
    for _ in range(_HANDS_AHEAD):
        later = (
            chance
            * chances.take(places + ours, 0, mode="clip").take(places + theirs, 1, mode="clip")
            for (ours, theirs), chance in results.items()
        )
        chances[1:-1, 1:-1] = np.sum([*later], axis=0)[1:-1, 1:-1]
    return chances


@cache
def _by_lead(rules: Rules) -> Chances:
    """By the hands left and a side's lead."""
    leads, results = np.arange(2 * _WIDEST_LEAD + 1), _results(rules)
    rows = [(np.sign(leads - _WIDEST_LEAD) + 1) / 2]
    for _ in range(rules.hands or 0):
        later = (
            chance * rows[-1].take(leads + ours - theirs, mode="clip")
            for (ours, theirs), chance in results.items()
        )
        rows.append(np.sum([*later], axis=0))
    return np.array(rows)
