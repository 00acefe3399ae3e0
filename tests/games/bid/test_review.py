"""What the coach says of Bid Whist."""

from dataclasses import replace
from random import Random

import pytest

from tests.games.bid.tables import after, dealt, numbered, on_lead
from tests.games.every_game.review_claims import verdict_checked
from whist.coach import judge_choice, key_moments
from whist.coach.judge import verdict_on
from whist.games.bid import VARIANT
from whist.games.search import Gain

SPADES = {"N": "BJ LJ SA SK SQ SJ ST S9 HA H3 D4 C5", "kitty": "H4 H5 D5 D6 C6 C7"}
MIDDLING = "S6 S7 S8 H7 H8 H9 D7 D8 D9 C7 C8 C9"
WON = "bid:4-uptown pass pass pass"
AT_NO_TRUMP = "bid:3-notrump pass pass pass direction:uptown"
SIDE_SUITS = {"N": "HA H4 H3 BJ S3 S4", "E": "HK HQ H5 H2", "kitty": "D2 D3 D4 D5 D6 D7"}
NO_HEARTS = "S2 S9 CA C2 C3 C4 C5 C6 C7 C8 C9 CT"


def in_play(moves, **cards):
    return after(on_lead("4-uptown", "trump:S", **{**SIDE_SUITS, **cards}), moves)


def with_a_joker(moves, **cards):
    return after(on_lead("3-notrump", "direction:uptown", **{**SIDE_SUITS, **cards}), moves)


CASES = [
    (after(dealt(**SPADES), "pass"), "Your own cards could not have failed to make 3 uptown."),
    (after(dealt(), "pass pass pass bid:6-downtown"), "You had the last word, so 3 downtown was"),
    (after(dealt(N=MIDDLING), "bid:7-notrump"), "You bid more than you had to"),
    (after(dealt(**SPADES), f"{WON} trump:D"), "With diamonds you held only 3 trumps"),
    (after(dealt(**SPADES), f"{WON} trump:S discard:LJ"), "The little joker was a trump"),
    (after(dealt(**SPADES), f"{WON} trump:S discard:HA"), "The ace of hearts was a winner"),
    (in_play("HA HK", E="HK H5 H2"), "The king of hearts could not win this book"),
    (in_play("HA H2 S2", S=NO_HEARTS), "You cut a book that partner was winning with the ace"),
    (in_play("H3 H2 H6 H5", E="HK H2", S="H6", W="HQ H5"), "This was your side's last card"),
    (in_play("H3 H2 H5", E="H2", N="H4 H3 BJ", S="HA H5"), "You held back in third seat"),
    (in_play("HA H2 CA", S=NO_HEARTS), "You threw off an ace"),
    (with_a_joker("BJ"), "At no trump a joker never wins"),
]


@pytest.mark.parametrize(("hand", "said"), CASES, ids=[said for _, said in CASES])
def test_a_plain_error_is_named(hand, said):
    verdict = verdict_checked(hand)
    assert verdict.from_view.plain_error and verdict.sentence.startswith(said)


def test_a_pass_that_lets_them_go_out_is_faulted_by_the_score_alone():
    hand = dealt(W="BJ LJ SA SK SQ S5 S4 HA H3 D4 C5 C6", N="DA DK DQ DJ DT D9 D8 D7 CA CK HK")
    standing = {"score": {"NS": 6, "EW": 0}, "hand": 3}
    hand = hand.start(hand.rules, hand.deal, ["bid:4-uptown", "pass", "pass", "pass"], standing)
    assert "left North to win the game by making 4 uptown" in verdict_checked(hand).sentence


def test_a_call_that_only_the_play_outs_speak_against_is_neither_faulted_nor_praised(monkeypatch):
    view = replace(dealt(**SPADES).view("N"), standing=None)
    tutor = VARIANT.tutor(view)
    call = next(it for it in ("bid:3-uptown", "bid:4-uptown") if it != tutor.advised().move)
    monkeypatch.setattr(type(tutor), "gain", lambda _, better, over: Gain(better, 0.8, 0.1, 500))
    known = judge_choice(view, call)
    assert (known.grade, known.loss, known.tip, known.hinted) == ("sound", 0.8, None, None)
    assert "there is no sure fault in a bid of" in known.reason


@pytest.mark.parametrize("rules", [{}, {"jokers": 0}, {"throw_jokers": True}], ids=str)
def test_hints_discards_lose_nothing_in_any_order(rules):
    for number in range(8):
        hand = after(numbered(number, **rules), AT_NO_TRUMP if number % 2 else f"{WON} trump:H")
        hint = VARIANT.hint(hand.view(hand.turn)).decision
        moves = [hint.move, *hint.then]
        for move in Random(number).sample(moves, len(moves)):
            known = judge_choice(hand.view(hand.turn), move)
            assert (known.instead, known.loss, known.hinted) == (None, 0, None)
            hand = hand.play(move)


def test_a_joker_is_faulted_only_once_it_can_no_longer_be_discarded():
    hand = dealt(N="BJ SA SK SQ SJ HA HK HQ DA DK C2 C3", kitty="C4 C5 C6 C7 H2 D2")
    hand = after(hand, AT_NO_TRUMP)
    errors = []
    for card in ("C2", "C3", "C4", "C5", "H2", "D2"):
        hand = hand.play(f"discard:{card}")
        errors.append("a joker" in (verdict_checked(hand).from_view.cost or ""))
    assert errors == [False] * 5 + [True]


def test_bad_discards_are_one_key_moment():
    moves = " ".join(f"discard:{card}" for card in ("BJ", "LJ", "SA"))
    hand = after(dealt(**SPADES), f"{WON} trump:S {moves}")
    verdicts = [verdict_on(hand, at, with_hindsight=False) for at in (5, 6, 7)]
    assert all(it.from_view.instead for it in verdicts) and len(key_moments(verdicts)) == 1


def test_no_discard_is_faulted_for_one_that_was_made_too():
    cards = ("HA", "H3", "H4", "D4", "D5", "C5")
    hand = after(dealt(**SPADES), f"{WON} trump:S {' '.join(f'discard:{it}' for it in cards)}")
    known = judge_choice(hand.rewind(5).view("N"), "discard:HA")
    for made_too in hand.history[6:8]:
        verdict = verdict_on(hand, 5, replace(known, instead=made_too), with_hindsight=False)
        assert verdict.from_view.plain_error and verdict.from_view.instead not in hand.history
