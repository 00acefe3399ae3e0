"""The finer scale: slips, mistakes and blunders, each with what it cost."""

import json

import pytest

from tests.bots.positions import south
from tests.coach.hands import random_hand
from tests.coach.verdicts import verdict
from whist import Card, Seat
from whist.bots import fault_of, tips_for
from whist.coach import (
    Hindsight,
    Judgement,
    Verdict,
    judge_card,
    judge_choice,
    key_moments,
    verdict_without_hindsight,
)

REST = "D9 D6 D2 C8 C5 C4"
ERRORS = [
    (f"SQ S7 S3 H9 H8 H5 H4 {REST}", "N", "SA", "SQ", "S3", "The queen is thrown away"),
    (f"SK S7 S3 H9 H8 H5 H4 {REST}", "N", "S4", "SK", "S3", "The king goes up too soon"),
    (f"DJ H9 H8 H5 H4 H3 H2 {REST}", "S", "S4 SA S5", "C4", "H2", "partner has already won"),
    (f"SK S7 S3 H9 H8 H5 H4 {REST}", "S", "S4 S5 SJ", "S3", "SK", "lets East's jack win"),
    (f"SA S7 S3 H9 H8 H5 H4 {REST}", "S", "S4 SK S5", "SA", "S3", "partner has already won"),
    (f"SA S9 S3 H9 H8 H5 H4 {REST}", "S", "S4 S5 S8", "SA", "S9", "a lower spade would win"),
]


@pytest.mark.parametrize(("hand", "dealer", "plays", "card", "instead", "said"), ERRORS)
def test_a_plain_error_is_a_slip_or_worse_and_is_told_why(hand, dealer, plays, card, instead, said):
    view = south(hand, dealer, "C", plays)
    known, fault = judge_choice(view, card), fault_of(view, card)
    assert known.grade in ("slip", "mistake", "blunder")
    assert fault.instead == instead and said in fault.sentence and said in known.cost
    assert (known.better is not None) == (known.verdict == "mistake")
    assert known.tip in {tip.id for tip in tips_for(view, known.instead)}
    assert fault_of(view, instead) is None


def test_one_who_played_too_low_is_told_to_play_high_and_not_the_lowest_of_equals():
    known = judge_choice(south(f"SA SK S2 H9 H8 H5 H4 {REST}", "W", "C", "S4 S5"), Card.S2)
    assert (known.instead, known.tip) == (Card.SK, "third-hand-high")


@pytest.mark.parametrize(
    ("known", "grade"),
    [
        (Judgement("forced"), "forced"),
        (Judgement("sound", 0.2), "sound"),
        (Judgement("sound", 0.0, instead=Card.H2), "slip"),
        (Judgement("mistake", 0.74, better=Card.H2), "mistake"),
        (Judgement("mistake", 0.75, better=Card.H2, is_blunder=True), "blunder"),
    ],
)
def test_a_grade_is_in_the_json_and_comes_back(known, grade):
    stored = json.loads(json.dumps(known.as_json()))
    assert (known.grade, stored["grade"], Judgement.from_json(stored)) == (grade, grade, known)


def test_a_verdict_stored_before_there_were_grades_gets_one():
    stored = verdict(4, "mistake", loss=0.9).as_json()
    for name in ("grade", "instead", "cost"):
        del stored["from_view"][name]
    opened = Verdict.from_json(stored)
    assert (opened.grade, opened.from_view.instead) == ("blunder", Card.HK)


def test_slips_come_after_mistakes_and_before_bad_luck():
    known = Judgement("sound", 0.3, instead=Card.H2)
    slip = Verdict(8, Seat.SOUTH, Card.HQ, Hindsight(0, (), ""), known, "", 3)
    moments = key_moments([verdict(0, cost=2), slip, verdict(12, "mistake", loss=0.25)])
    assert [moment.index for moment in moments] == [12, 8, 0]


def test_a_verdict_can_do_without_the_solver(monkeypatch):
    hand = random_hand(5, 37)
    whole = judge_card(hand, 36)
    monkeypatch.setattr(
        "whist.games.classic.players.solver._dds", lambda: pytest.fail("The solver was used.")
    )
    half = verdict_without_hindsight(hand, 36)
    assert (half.from_view, half.all_seen) == (whole.from_view, None)
    assert Verdict.from_json(half.as_json()) == half
