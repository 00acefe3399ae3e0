"""What a puzzle says that its player knows."""

import random
import re

import pytest

from whist import Card, SeatView, Suit
from whist.coach.classic import seen
from whist.coach.puzzles import library
from whist.coach.puzzles.knowledge import known_facts, telling_tricks
from whist.games import GAMES
from whist.games.seats import seat_label


def is_true(fact, hand, seat):
    """Checked against the cards as they lie."""
    others = {seat_label(it): hand.held(it) for it in hand.rules.seats if it != seat}
    suit_of = hand.trick.ranking.suit_of
    trumps = sum(suit_of(card) is hand.trump for cards in others.values() for card in cards)
    if found := re.fullmatch(r"(.*) has no (.*)\.", fact):
        suits = {Suit[name.upper()] for name in re.split(", | or ", found[2])}
        return not any(suit_of(card) in suits for card in others[found[1]])
    if found := re.fullmatch(r"The other players hold (\w+) trumps? (in all|at most)\.", fact):
        count = int(found[1].replace("one", "1"))
        return trumps == count if found[2] == "in all" else trumps <= count
    if found := re.fullmatch(r"(.*) (turned up|holds|must hold) (.*)\.", fact):
        held, named_cards = {card.label for card in others[found[1]]}, cards_in(found[3])
        return named_cards == held if found[2] == "must hold" else set() < named_cards <= held
    return fact == "Nobody else has a trump." and not trumps


def cards_in(words):
    names = {"A": "ace", "K": "king", "Q": "queen", "J": "jack"}
    holdings = re.findall(r"([\w-]+) of (\w+)", words)
    cards = {
        f"{names.get(it, it)} of {suit}" for ranks, suit in holdings for it in ranks.split("-")
    }
    return cards | {*re.findall(r"\w+ joker", words)}


@pytest.mark.parametrize("game", GAMES)
def test_every_fact_is_true_of_the_hidden_cards(game):
    rng, said = random.Random(1), 0
    for number in range(20):
        sheet = GAMES[game].new_game(
            players=rng.choice(GAMES[game].rules_type.choices()["players"])
        )
        hand = sheet.start_hand(sheet.deal(number))
        while hand.turn:
            facts = known_facts(hand.view(hand.turn))
            assert [fact for fact in facts if not is_true(fact, hand, hand.turn)] == []
            said += len(facts)
            hand = hand.play(rng.choice(hand.moves))
    assert said > 100


def south(hand, dealer, turned, plays):
    trump = Card(turned).suit
    return seen(SeatView.from_plays("S", hand.split(), dealer, trump, turned, plays.split()))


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
