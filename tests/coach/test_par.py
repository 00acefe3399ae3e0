from tests.coach.hands import deal_of
from whist import Deal, Hand, Seat
from whist.bots import player
from whist.coach import par_tricks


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
