"""Every sentence and every tip, at every level, is true of the cards."""

from dataclasses import replace

import pytest

from tests.games.bid.claims.checker import TIPS, Checker
from tests.games.bid.tables import after, dealt, decisions, numbered, on_lead
from tests.games.claims.explained import explained
from whist.bots import LEVELS
from whist.games.bid import VARIANT, Rules
from whist.games.bid.players.reading import BidReading
from whist.games.bid.players.tips import offers

MIXES = (
    {},
    {"kitty": False, "least_bid": 1, "downtown_beats_uptown": True},
    {"jokers": 1, "sport_kitty": False, "double_no_trump": False, "defenders_score": True},
    {"jokers": 0, "least_bid": 2, "double_boston": True},
    {"least_bid": 4, "downtown_beats_uptown": True, "throw_jokers": True},
)


def varied(level, hands):
    """Under mixes of the house rules; and with some random moves, since people make odd ones."""
    for number in range(hands):
        rules = MIXES[number % len(MIXES)]
        yield from decisions(level, number, stray=(0, 0.25, 0.05)[number % 3], **rules)


@pytest.mark.parametrize(("level", "hands"), [("easy", 15), ("normal", 10), ("hard", 4)])
def test_every_reason_is_true(level, hands):
    checker = Checker()
    for hand, decision in varied(level, hands):
        assert not checker.faults_of(hand, decision)
    assert len(checker.met) > 25


def test_every_card_that_a_tip_offers_has_a_true_reason():
    """Hard and Hint may take any of them, not only Normal's."""
    checker = Checker()
    for hand, _ in varied("normal", 20):
        offered = list(offers(BidReading(hand.view(hand.turn)))) if hand.stage == "playing" else []
        for offer in offered[1:]:
            assert not checker.faults_of(hand, offer.decision())
    assert len(checker.met) > 20


def test_any_move_that_a_tip_explains_has_a_true_reason():
    checker, found = Checker(), explained(VARIANT, [hand for hand, _ in varied("normal", 3)])
    for hand, decision in found:
        assert not checker.faults_of(hand, decision)
    assert len(found) > 100


SPADES = "BJ LJ SA SK SQ SJ ST S9 S8 S7"
JOKER_DUE = {
    "N": "HA",
    "S": "LJ",
    "E": "BJ S2 S3 S4 S5 S6 C2 C3 C4 C5 C6 C7",
    "rules": Rules(throw_jokers=True),
}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hand", "sentence"),
    [
        (after(dealt(), "bid:7-notrump"), "must-pass"),
        (after(dealt(), "pass pass pass"), "must-bid"),
        (after(dealt(), "bid:3-notrump pass pass pass"), "heads-held"),
        (
            after(dealt(N=SPADES, kitty="HA HK DA"), "bid:7-uptown pass pass pass trump:S"),
            "too-few-losers",
        ),
        (on_lead("4-notrump", "direction:downtown", N="BJ").play("BJ"), "sets-suit"),
        (on_lead("4-notrump", "direction:uptown", **JOKER_DUE).play("HA"), "joker-must-go"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_corners(level, hand, sentence):
    checker = Checker()
    assert not checker.faults_of(hand, VARIANT.player(level).choose(hand.view(hand.turn)))
    assert sentence in checker.met


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [{"throw_jokers": True}, {"kitty": False}], ids=str)
def test_the_reasons_at_no_trump(level, rules):
    checker, player = Checker(), VARIANT.player(level)
    for number in range(1 if level == "hard" else 4):
        hand = after(numbered(number, **rules), "bid:3-notrump pass pass pass")
        while hand.turn:
            decision = player.choose(hand.view(hand.turn))
            assert not checker.faults_of(hand, decision)
            hand = hand.play(decision.move)


def test_every_tip_has_a_test():
    assert set(TIPS) == set(VARIANT.tips)


def test_a_reason_moved_to_another_move_is_mostly_caught():
    checker, caught = Checker(), []
    for hand, decision in varied("normal", 3):
        if hand.stage in ("naming", "playing") and decision.tip:
            other = next(move for move in reversed(hand.moves) if move != decision.move)
            caught.append(bool(checker.faults_of(hand, replace(decision, move=other))))
    assert sum(caught) > 0.8 * len(caught)


@pytest.mark.parametrize("level", LEVELS)
def test_what_the_others_hear_of_the_discards_is_always_the_same(level):
    hands = (
        after(dealt(N=SPADES, kitty="HA HK DA"), "bid:7-uptown pass pass pass trump:S"),
        after(dealt(N="BJ H2 H3 H4 H5"), "bid:3-notrump pass pass pass direction:downtown"),
    )
    one, other = (VARIANT.player(level).choose(hand.view("N")) for hand in hands)
    assert (one.reason, one.tip) == (other.reason, other.tip)
    assert one.detail != other.detail
