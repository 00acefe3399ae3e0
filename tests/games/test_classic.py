"""Classic Whist in `whist.games` is the game that `import whist` gives."""

from random import Random

import pytest

import whist
from whist import games
from whist.games.classic.hand import view_of


@pytest.mark.parametrize("number", range(10))
def test_both_libraries_tell_each_seat_the_same(number):
    game, chance = games.named("whist").new_game(), Random(number)
    ours, theirs = game.deal(number), whist.Deal.from_number(number)
    if number % 3 == 0:
        ours, theirs = game.deal_with_trump(number, None), theirs.with_trump(None)
    hand, classic = game.start_hand(ours), whist.Hand.start(theirs)
    while hand.turn:
        assert (hand.turn, hand.moves) == (classic.turn, classic.legal_cards)
        card, seat = chance.choice(hand.moves), chance.choice("NESW")
        hand, classic = hand.play(card), classic.play(card)
        assert hand.view(seat).seat_view == classic.view(seat)
        assert view_of(classic.view(seat), game.rules) == hand.view(seat)
    assert hand.tricks_won == classic.tricks_won.as_dict()
