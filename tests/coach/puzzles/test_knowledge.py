"""What a puzzle says that its player knows."""

import random
import re

import pytest

from whist import Card, Deal, Hand, Seat, SeatView, Suit
from whist.coach.puzzles import library
from whist.coach.puzzles.knowledge import known_facts, telling_tricks


def is_true(fact, hand, seat):
    """Checked against the cards as they lie."""
    seats = {each.label: each for each in Seat}
    trumps_out = sum(
        card.suit is hand.trump for each in Seat if each is not seat for card in hand.held(each)
    )
    if found := re.fullmatch(r"(\w+) has no (.*)\.", fact):
        suits = {Suit[name.upper()] for name in re.split(", | or ", found[2])}
        return not any(card.suit in suits for card in hand.held(seats[found[1]]))
    if found := re.fullmatch(r"(\w+) turned up the (.*), and still has it\.", fact):
        return hand.deal.turned.label == found[2] and hand.deal.turned in hand.held(seats[found[1]])
    counts = {0: "Nobody else has a trump.", 1: "The other three players hold one trump in all."}
    return fact == counts.get(
        trumps_out, f"The other three players hold {trumps_out} trumps in all."
    )


def test_every_fact_is_true_of_the_hidden_cards():
    rng, said = random.Random(1), 0
    for number in range(40):
        deal = Deal.from_number(number)
        hand = Hand.start(deal if number % 5 else deal.with_trump(None))
        while hand.turn:
            facts = known_facts(hand.view(hand.turn))
            assert [fact for fact in facts if not is_true(fact, hand, hand.turn)] == []
            said += len(facts)
            hand = hand.play(rng.choice(hand.legal_cards))
    assert said > 1000


def south(hand, dealer, turned, plays):
    return SeatView.from_plays("S", hand.split(), dealer, Card(turned).suit, turned, plays.split())


def test_a_trick_in_which_partner_showed_out_matters():
    view = south("S3 HK HQ H9 H8 DJ D9 D4 D2 C8 C4 C3", "E", "H3", "DA D5 S2 D3")
    assert telling_tricks(view) == [0]
    assert known_facts(view)[0] == "North has no diamonds."


def test_a_trick_that_made_a_card_master_matters_only_when_that_suit_is_led():
    held = "SQ S9 HA HQ H5 H4 DA DT D2 CQ C8 C2"
    assert telling_tricks(south(held, "W", "C7", "S7 SA S2 SK SJ")) == [0]
    assert telling_tricks(south(held, "W", "C7", "S7 SA S2 SK D3")) == []


def exercises(tip):
    """Each of a tip's exercises, with the tricks that it points at."""
    ids = [it.id for it in library().entries.values() if (it.kind, it.group) == ("exercise", tip)]
    assert ids
    for exercise in map(library().puzzle, ids):
        yield exercise, [exercise.view.tricks[at] for at in exercise.as_json()["telling_tricks"]]


@pytest.mark.parametrize(("tip", "places"), [("stay-with-your-suit", 0), ("through-strength", 1)])
def test_an_exercise_points_at_the_trick_in_which_its_suit_was_opened(tip, places):
    for exercise, (trick,) in exercises(tip):
        assert trick.suit_led is exercise.answers[0].suit
        assert trick.leader is exercise.view.seat.clockwise(places)


def test_an_exercise_in_answering_a_call_points_at_both_of_its_cards():
    for exercise, tricks in exercises("answer-the-peter"):
        high, low, *_ = (dict(trick)[exercise.view.seat.partner] for trick in tricks)
        assert high.suit is low.suit and high > low
