"""What Hard says of its play-outs holds on the real rules. `play_outs.py` tries many more."""

import random
from itertools import islice
from statistics import fmean

import pytest

from tests.games.bid.tables import after, numbered, on_lead
from tests.games.sense.play_outs import GAINS, error, fresh_worlds, gains, hards_moves
from whist.games import Decision
from whist.games.bid import VARIANT

SAMPLES = {"german": (2, 6), "knockout": (30, 10), "contract": (60, 1)}
"""The hands, and the worlds for each claim."""

# A sample that could tell anything of Bid Whist's small gains is too slow, so these are large ones.
BID_ENDINGS = {
    23: (
        "bid:3-uptown pass pass bid:4-uptown trump:S discard:H4 discard:H3 discard:DJ "
        "discard:D8 discard:D4 discard:D3 BJ S2 S9 S3 S5 LJ SJ S4 HK HA H2 C3 H6 H5 S7 H7 SA ST "
        "SK S6 SQ C2 D2 S8 "
    ),
    45: (
        "bid:3-downtown pass pass bid:4-uptown trump:S discard:H8 discard:H6 discard:D5 "
        "discard:CT discard:C7 discard:C2 BJ SJ S3 S5 S2 H3 S9 SQ H2 S4 H5 H7 S6 HT ST SA H4 S7 "
        "D3 HQ CA C3 C6 C4 DK DA D6 D2 CK C8 C5 S8 DQ D4 C9 LJ H9 "
    ),
}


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


@pytest.mark.parametrize("number", BID_ENDINGS)
def test_in_bid_whist_what_is_said_to_be_gained_is_gained(number):
    hand = after(numbered(number), BID_ENDINGS[number])
    hard = VARIANT.player("hard").choose(hand.view(hand.turn))
    (real,) = gains("bid", hand, hard, 30, random.Random(0)).values()
    assert fmean(real) > 2 * error(real)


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
