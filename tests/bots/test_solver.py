import random
from functools import cache

import pytest

from whist.games.classic.players.solver import card_values, double_dummy, double_dummy_trace
from whist.rules import PACK, Deal, Hand, Seat, Side, Suit


def played_at_random(number, cards):
    deal = Deal.from_number(number)
    hand, rng = (
        Hand.start(deal.with_trump(None) if number % 3 == 0 else deal),
        random.Random(number),
    )
    while len(hand.plays) < cards:
        hand = hand.play(rng.choice(hand.legal_cards))
    return hand


@cache
def minimax(hand):
    if hand.is_over:
        return hand.tricks_won.ns
    best = max if hand.turn.side is Side.NS else min
    return best(minimax(hand.play(card)) for card in hand.legal_cards)


@pytest.mark.parametrize("cards", range(39, 53))
def test_endings_agree_with_trying_every_card(cards):
    for number in range(6):
        hand = played_at_random(number, cards)
        assert double_dummy(hand) == minimax(hand)
        for_ns = {card: minimax(hand.play(card)) for card in hand.legal_cards}
        assert card_values(hand) == {
            card: total if hand.turn.side is Side.NS else 13 - total
            for card, total in for_ns.items()
        }


@pytest.mark.parametrize(("number", "cards"), [(1, 0), (2, 1), (3, 47), (4, 49), (7, 52)])
def test_the_trace_is_the_value_after_each_card(number, cards):
    hand = played_at_random(number, cards)
    assert double_dummy_trace(hand) == [double_dummy(hand.rewind(n)) for n in range(cards + 1)]


def test_all_the_trumps_take_all_the_tricks_but_no_trump_goes_to_the_leader():
    suits = tuple(PACK[start : start + 13] for start in range(0, 52, 13))
    assert double_dummy(Hand.start(Deal(suits, Seat.NORTH, Suit.SPADES))) == 13
    assert double_dummy(Hand.start(Deal(suits, Seat.NORTH, None))) == 0
