import random
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from tests.games.knockout.positions import position
from tests.games.knockout.sample import LEVELS, decisions
from whist.bots import NotOnTurn
from whist.games import search
from whist.games.knockout import VARIANT, Hand
from whist.games.knockout.players.evaluator import EVALUATOR, outcome

OTHERS = "/ C2 C3 C4 / C5 C6 C7"


def chosen(level, hand):
    return LEVELS[level].choose(hand.view(hand.turn))


@pytest.mark.parametrize(
    ("hand", "move", "tip"),
    [
        (position(f"SA H3 H2 {OTHERS}", chooser="1"), "trump:H", "name-longest"),
        (position(f"SA HA H2 {OTHERS}"), "SA", "best-trump"),
        (position(f"S9 S3 HK {OTHERS}"), "S9", "long-trumps"),
        (position(f"S3 HA DK {OTHERS}"), "HA", "cash-early"),
        (position("H9 D2 / HK HT / C2 C3", "H9"), "HK", "play-high"),
        (position("H9 D2 / HK HT", "H9"), "HT", "win-cheaply"),
        (position("H9 D2 / SK S3 / C2 C3", "H9"), "S3", "ruff"),
        (position("H9 D2 / DK C3 / C2 C4", "H9"), "C3", "lose-low"),
        (position(f"S5 {OTHERS}", dogs=["1"]), "knock", "dog-waits"),
        (position(f"HA {OTHERS}", dogs=["1"]), "HA", "dog-pounces"),
        (position("H9 D2 / H8 / C2 C3", "H9", dogs=["2"]), "knock", "dog-waits"),
        (position("H9 D2 / S2 / C2 C3", "H9", dogs=["2"]), "S2", "dog-pounces"),
    ],
)
def test_normal_keeps_the_maxims(hand, move, tip):
    decision = chosen("normal", hand)
    assert (decision.move, decision.tip) == (move, tip)


def test_easy_names_its_biggest_card_and_is_told_that_it_is_a_mistake():
    decision = chosen("easy", position(f"SA H3 H2 {OTHERS}", chooser="1"))
    assert (decision.move, decision.tip) == ("trump:S", None)
    assert "beginner's mistake" in decision.reason


def test_no_dog_throws_its_card_on_a_trick_that_it_cannot_win():
    dogs = [(hand, d.move) for _, hand, d in decisions(18) if "knock" in hand.moves]
    assert dogs and all(move == "knock" or hand.trick.would_win(move) for hand, move in dogs)


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_asked_out_of_turn_says_so(level):
    with pytest.raises(NotOnTurn):
        VARIANT.player(level).choose(position("SA / HA").view("2"))


def test_hard_expects_trumps_in_the_hand_that_named_them():
    view = position(f"SA H3 H2 {OTHERS}", "trump:C", chooser="2").view("1")
    worlds = EVALUATOR.likely_worlds(view, 300)
    _, chooser, other = search.count(worlds.hands & worlds.layout.trumps).mean(axis=1)
    assert chooser > 1.5 > 1 > other


def test_an_ending_is_worth_most_to_the_chooser_and_little_to_a_dog():
    taken = np.array([[3, 2, 1, 0], [0, 1, 2, 2], [0, 0, 0, 1]])
    with_life, without = (
        outcome(position(f"SA H3 H2 {OTHERS}", dogs_life=life).view("1"), taken)[0].tolist()
        for life in (True, False)
    )
    assert with_life == sorted(with_life, reverse=True) and with_life[-1] > 0
    assert (without[0], without[-1]) == (1, 0)


def redealt(hand, dice):
    """The first hand's opening position, with all that the leader cannot see dealt afresh."""
    deal, place = hand.deal, hand.rules.seats.index(hand.turn)
    cards = dice.sample(hand.view(hand.turn).unseen, 44)
    hands = [[cards.pop() for _ in range(7)] for _ in deal.hands[1:]]
    hands.insert(place, deal.hands[place])
    return Hand.start(hand.rules, replace(deal, hands=hands, rest=(deal.turned, *cards)))


def takes_a_trick(hand, move):
    seat, hand = hand.turn, hand.play(move)
    while hand.turn and not hand.tricks_won[seat]:
        hand = hand.play(chosen("normal", hand).move)
    return hand.tricks_won[seat] > 0


def test_leads_said_to_take_a_trick_more_often_do_so_in_real_play():
    game, dice = VARIANT.new_game(players=3), random.Random(1)
    leads = (
        (hand, chosen("hard", hand)) for hand in map(game.start_hand, map(game.deal, range(200)))
    )
    gain = 0
    for hand, decision in islice(
        (it for it in leads if "takes a trick more often" in it[1].reason), 5
    ):
        usual, worlds = chosen("normal", hand), [redealt(hand, dice) for _ in range(60)]
        gain += sum(takes_a_trick(w, decision.move) - takes_a_trick(w, usual.move) for w in worlds)
    assert gain > 5
