import pytest

from tests.coach.hands import random_hand
from whist import Side, Suit
from whist.coach import double_dummy
from whist.coach.classic import of_the_family
from whist.coach.judge import hindsight

TRUMPS = ["turned", None, Suit.CLUBS]


def brute_force(hand):
    """North-South's total, by trying every way to play the rest."""
    if hand.is_over:
        return hand.tricks_won.ns
    best = max if hand.turn.side is Side.NS else min
    return best(brute_force(hand.play(card)) for card in hand.legal_cards)


@pytest.mark.parametrize("number", range(9))
def test_the_chart_agrees_with_brute_force_over_the_last_tricks(number):
    hand = random_hand(number, trump=TRUMPS[number % 3])
    chart = double_dummy(hand)
    assert len(chart) == 53
    assert chart[38:] == [brute_force(hand.rewind(played)) for played in range(38, 53)]


@pytest.mark.parametrize("number", range(30))
def test_what_each_card_costs_agrees_with_brute_force(number):
    hand = random_hand(number, 38 + number % 8, TRUMPS[number % 3])
    sign = 1 if hand.turn.side is Side.NS else -1
    worth = {card: sign * brute_force(hand.play(card)) for card in hand.legal_cards}
    for card in worth:
        seen = hindsight(of_the_family(hand), card)
        assert seen.cost == max(worth.values()) - worth[card]
        assert set(seen.best) == {each for each in worth if worth[each] == max(worth.values())}


@pytest.mark.parametrize("played", [0, 1, 2, 3, 4, 18, 47, 48, 49, 51])
def test_an_unfinished_hand_has_the_start_of_the_chart(played):
    hand = random_hand(1)
    assert double_dummy(hand.rewind(played)) == double_dummy(hand)[: played + 1]


def test_each_step_of_the_chart_is_what_that_card_cost_its_side():
    hand = random_hand(2)
    chart = double_dummy(hand)
    assert len(set(chart)) > 1
    for index, card in enumerate(hand.plays):
        before = hand.rewind(index)
        cost = hindsight(of_the_family(before), card).cost
        assert chart[index + 1] - chart[index] == (-cost if before.turn.side is Side.NS else cost)
