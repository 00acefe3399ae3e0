"""What the coach says of Contract Whist."""

from random import Random

import pytest

from tests.games.claims.checker import Checker
from tests.games.contract.meanings import IN_A_REVIEW, MEANINGS, TIPS, Play
from tests.games.contract.sample import dealt, laid_out
from whist.coach import Verdict, judge_choice
from whist.coach.judge import verdict_on

CASES = [
    (
        ("SA SK", "H3 H4", "D3 D4"),
        "bid:0",
        "blunder",
        "Your trumps could not help taking two tricks, so this bid was certain to fail. "
        "A bid of 0 gives up about 10 points on average. A bid of 2 was better. "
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
    (("HA", "D2", "H5"), "bid:1 bid:1", "blunder", "You held nothing that could win a trick"),
    (("HA", "D2", "H5"), "bid:1 bid:0 bid:1", "forced", "There was no other choice."),
    (("HA", "D2", "H5"), "bid:1 bid:0 bid:1 HA", "forced", "It was your last card."),
]


def last_verdict(*hands, moves):
    hand = laid_out(*hands, moves=moves)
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


def careless_moves():
    for hands, moves, *_ in CASES:
        earlier, _, move = moves.rpartition(" ")
        yield laid_out(*hands, moves=earlier), move
    chance = Random(3)
    for number in range(25):
        hand = dealt(3 + number % 5, 2 + number % 4, number)
        while hand.turn:
            move = chance.choice(hand.moves)
            if hand.turn in ("1", "2"):
                yield hand, move
            hand = hand.play(move)


def test_all_that_is_said_of_careless_moves_is_true():
    check = Checker("whist.games.contract", MEANINGS)
    for hand, move in careless_moves():
        known = judge_choice(hand.view(hand.turn), move)
        if known.instead:
            better, error = Play(hand, known.instead), known.cost.partition(". ")[0] + "."
            said = check.true_ids(better, known.reason, "you") if known.reason else []
            said += check.true_ids(Play(hand, move), error, "you") if known.plain_error else []
            assert None not in said, (known, str(better))
            assert not known.tip or TIPS[known.tip](better)
    assert len(set(IN_A_REVIEW) - check.met) <= 2, set(IN_A_REVIEW) - check.met
