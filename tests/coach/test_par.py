import pytest

from tests.coach.hands import deal_of
from whist import Deal, Hand, Seat
from whist.bots import player
from whist.coach import par_tricks
from whist.coach.judge import average_par, par
from whist.games import GAMES, knockout, side_of


def test_all_the_trumps_are_worth_every_trick():
    suit = "AKQJT98765432"
    deal = deal_of(f"{suit}... .{suit}.. ..{suit}. ...{suit}", "E", "H")
    assert (par_tricks(deal, Seat.WEST, "easy"), par_tricks(deal, Seat.SOUTH, "easy")) == (13, 0)


def test_whoever_plays_as_hard_does_makes_par():
    for number in range(3):
        hand = Hand.start(Deal.from_number(number))
        while not hand.is_over:
            level = "hard" if hand.turn is Seat.EAST else "easy"
            hand = hand.play(player(level).choose(hand.view(hand.turn)).card)
        assert par_tricks(hand.deal, Seat.EAST, "easy") == hand.tricks_won.ew


@pytest.mark.parametrize("variant", GAMES.values(), ids=GAMES)
def test_a_hands_outcome_is_what_the_score_sheet_gives_it(variant):
    game = variant.new_game()
    for number in range(8):
        hand = game.start_hand(game.deal(number))
        while turn := hand.turn:
            hand = hand.play(variant.player("easy").choose(hand.view(turn)).move)
        line = game.record(hand).sheet[-1]
        for side in map(side_of, game.rules.seats):
            ahead = 2 * line.after[side] - sum(line.after.values())
            expected = {"contract": line.after[side], "bid": ahead}
            assert hand.outcome(side) == expected.get(variant.name, line.tricks[side])


def knockout_hand(*hands, **terms):
    deal = knockout.Deal(tuple(cards.split() for cards in hands), "1", trump="S", **terms)
    return knockout.Hand.start(knockout.Rules(players=len(hands)), deal)


def test_average_cards_are_the_mean_of_those_dealt():
    dealt = knockout_hand("SA SK", "H3 H2", "D3 D2")
    assert (par(dealt, "1", "easy"), par(dealt, "2", "easy")) == (2, 0)
    assert average_par(dealt, "1", "easy", 2) == average_par(dealt, "2", "easy", 0) == 0.67


def test_being_a_dog_is_not_bad_cards():
    dealt = knockout_hand("S2", "SA SK", "SQ SJ", "", dogs=("1",))
    assert average_par(dealt, "1", "easy", 0) == 0
    assert average_par(dealt, "2", "easy", 2) == 1
