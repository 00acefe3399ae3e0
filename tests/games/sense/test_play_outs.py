"""What Hard says of its play-outs holds on the real rules. `play_outs.py` tries many more."""

import random
from itertools import islice
from statistics import fmean

import pytest

from tests.games.bid.tables import decisions, on_lead
from tests.games.sense.play_outs import GAINS, fresh_worlds, gains, hards_moves
from whist.games import Decision
from whist.games.bid import VARIANT

SAMPLES = {"german": (6, 4), "knockout": (60, 12), "contract": (60, 1)}
"""The hands, and the worlds for each claim."""


@pytest.mark.parametrize("game", SAMPLES)
def test_what_is_said_to_be_gained_is_gained(game):
    (hands, worlds), dice = SAMPLES[game], random.Random(0)
    found = [
        gain
        for hand, decision in hards_moves(game, hands, seed=0)
        for each in gains(game, hand, decision, worlds, dice).values()
        for gain in each
        if gain
    ]
    assert len(found) >= 10
    assert fmean(gain > 0 for gain in found) > 0.5


def test_in_bid_whist_what_is_said_to_be_gained_late_in_a_hand_is_gained():
    """A sample that could tell anything of the small gains early in a hand is too slow."""
    dice, hard = random.Random(0), VARIANT.player("hard")
    hands = (hand for number in range(25) for hand, _ in decisions("normal", number))
    late = [hand for hand in hands if hand.stage == "playing" and len(hand.held(hand.turn)) <= 5]
    claims = (gains("bid", it, hard.choose(it.view(it.turn)), 10, dice) for it in late)
    found = [fmean(real) for each in claims for real in each.values()]
    assert len(found) >= 8 and fmean(found) > 0


def test_a_false_claim_is_caught():
    """The bidder has the winners to make a no trump, and is said to do better with a loser."""
    hand = on_lead("3-notrump", "direction:uptown", N="SA SK SQ SJ ST S9 S8 S7 H2 D2 D3 C2")
    claim = Decision("D2", detail="It makes the bid more often than the textbook card.")
    (real,) = gains("bid", hand, claim, 8, random.Random(0)).values()
    assert max(real) <= 0 > min(real)


@pytest.mark.parametrize("game", GAINS)
def test_fresh_worlds_differ_and_the_mover_cannot_tell_them_apart(game):
    hand, _ = next(islice(hards_moves(game, 9, seed=0), 6, None))
    worlds = [*islice(fresh_worlds(game, hand, random.Random(0)), 10)]
    assert len({world.deal for world in worlds}) > 5
    assert all(world.view(hand.turn) == hand.view(hand.turn) for world in worlds)
