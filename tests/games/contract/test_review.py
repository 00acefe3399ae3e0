"""What the coach says of Contract Whist."""

from dataclasses import replace
from random import Random

import pytest

from tests.games.contract.meanings import IN_A_REVIEW
from tests.games.contract.sample import dealt, dealt_under, laid_out, mixed_rules
from tests.games.every_game.review_claims import ReviewChecker
from whist.coach import Verdict, judge_choice
from whist.coach.judge import verdict_on

CASES = [
    (
        ("SA SK", "H3 H4", "D3 D4"),
        "bid:0",
        "blunder",
        "Your trumps could not help taking two tricks, so this bid was certain to fail. "
        "A bid of 0 gives up about 11 points on average. A bid of 2 was better. "
        "Count your tricks.",
    ),
    (
        ("H9 C5", "H2 C6", "HK H3"),
        "bid:1 bid:0 bid:0 H9 H2 HK",
        "blunder",
        "This card made it certain that you would take too many tricks. ",
    ),
    (
        ("HA C5", "HK H3", "H5 C6"),
        "bid:1 bid:0 bid:0 HA H3",
        "mistake",
        "You wanted no more tricks, and missed a safe chance to be rid of the king",
    ),
    (
        ("HK C5 D4", "H7 H2 SA", "H5 C6 D9"),
        "bid:1 bid:2 bid:1 HK H7",
        "slip",
        "You still needed tricks, and a lower card could have gone on this one.",
    ),
    (("HA", "D2", "H5"), "bid:1 bid:1", "blunder", "You held nothing that could win a trick"),
    (("HA", "D2", "H5"), "bid:1 bid:0 bid:1", "forced", "There was no other choice."),
    (("HA", "D2", "H5"), "bid:1 bid:0 bid:1 HA", "forced", "It was your last card."),
]


def last_verdict(*hands, moves, **rules):
    hand = laid_out(*hands, moves=moves, **rules)
    return verdict_on(hand, len(hand.history) - 1, with_hindsight=True)


@pytest.mark.parametrize(("hands", "moves", "grade", "sentence"), CASES)
def test_a_move_is_graded_and_explained(hands, moves, grade, sentence):
    verdict = last_verdict(*hands, moves=moves)
    assert (verdict.grade, verdict.all_seen) == (grade, None)
    assert verdict.sentence.startswith(sentence)
    assert Verdict.from_json(verdict.as_json()) == verdict


def test_two_cards_that_only_this_trick_comes_between_are_as_good_as_each_other():
    hands = ("HA C5", "H6 C6", "H7 H5")
    assert last_verdict(*hands, moves="bid:1 bid:0 bid:0 HA H6 H5").grade == "sound"


UNDER_HOUSE_RULES = [
    (("H9", "D2", "C2"), "bid:0", {"zero_bonus": 5}, "That bid scores more when it is made"),
    (
        ("HA C5 C2", "HK H3 SA", "H5 D6 D7"),
        "bid:2 bid:3 bid:2 HA HK",
        {"scoring": "difference"},
        "Your bid was lost, but each trick saves a point",
    ),
    (
        ("HA C2 DK D3", "H2 CA DQ C9", "H3 C3 D2 H4"),
        "bid:0 bid:0 bid:3 HA H2 H3 C2 CA C3 DQ D2 DK",
        {"scoring": "difference"},
        "it loses fewer points for a miss",
    ),
    (
        ("HA C2 DK D3", "H2 CA DQ C9", "H3 C3 D2 H4"),
        "bid:0 bid:1 bid:1 HA H2 H3 C2 CA C3 DQ D2 DK",
        {"scoring": "exact"},
        "it costs the others more points",
    ),
]


@pytest.mark.parametrize(("hands", "moves", "rules", "words"), UNDER_HOUSE_RULES)
def test_the_scoring_in_force_is_the_one_taught(hands, moves, rules, words):
    assert words in last_verdict(*hands, moves=moves, **rules).sentence
    assert words not in last_verdict(*hands, moves=moves).sentence


def careless_moves():
    cases = [(hands, moves, {}) for hands, moves, *_ in CASES]
    for hands, moves, rules, *_ in (*cases, *UNDER_HOUSE_RULES):
        earlier, _, move = moves.rpartition(" ")
        yield laid_out(*hands, moves=earlier, **rules), move
    chance = Random(3)
    usual = [dealt(3 + number % 5, 2 + number % 4, number) for number in range(25)]
    dice = Random(4)
    mixed = [dealt_under(replace(mixed_rules(dice), cards=5), dice) for _ in range(20)]
    for hand in (*usual, *mixed):
        while hand.turn:
            move = chance.choice(hand.moves)
            if hand.turn in ("1", "2"):
                yield hand, move
            hand = hand.play(move)


def test_all_that_is_said_of_careless_moves_is_true():
    check = ReviewChecker("contract")
    for hand, move in careless_moves():
        known = judge_choice(hand.view(hand.turn), move)
        assert not (known.instead and check.faults(hand, move, known))
    assert len(set(IN_A_REVIEW) - check.met) <= 2, set(IN_A_REVIEW) - check.met
