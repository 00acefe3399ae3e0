import random
from dataclasses import replace

import pytest

from tests.games.bid.tables import after, dealt, numbered, on_lead
from whist.games import Joker
from whist.games.bid import VARIANT, Deal, Game, Hand, Rules
from whist.rules import IllegalPlay, InvalidDeal


def refusal(hand, move):
    with pytest.raises(IllegalPlay) as refused:
        hand.play(move)
    return str(refused.value)


def test_a_deal_is_twelve_each_and_a_kitty_of_six():
    deal = numbered(7).deal
    assert [len(cards) for cards in (*deal.hands, deal.rest)] == [12, 12, 12, 12, 6]
    assert set(Joker) <= {card for cards in (*deal.hands, deal.rest) for card in cards}
    with pytest.raises(InvalidDeal, match="12 cards each, and 6 to the kitty"):
        Hand.start(Rules(), Deal(deal.hands, "N", rest=deal.rest[1:]))
    with pytest.raises(InvalidDeal, match="bidder names it"):
        Hand.start(Rules(), replace(deal, trump="S"))


@pytest.mark.parametrize(
    ("rules", "said", "next_two"),
    [
        ({}, "", "3-uptown 3-downtown"),
        ({"least_bid": 4}, "", "4-uptown 4-downtown"),
        ({}, "bid:4-uptown", "4-notrump 5-uptown"),
        ({}, "bid:4-downtown pass", "4-notrump 5-uptown"),
        ({}, "bid:4-notrump", "5-uptown 5-downtown"),
        ({"downtown_beats_uptown": True}, "bid:4-uptown", "4-downtown 4-notrump"),
        ({"downtown_beats_uptown": True}, "bid:4-downtown", "4-notrump 5-uptown"),
        ({}, "bid:7-uptown", "7-notrump"),
        ({}, "bid:7-notrump", ""),
    ],
)
def test_the_order_of_bids(rules, said, next_two):
    hand = after(dealt(rules=Rules(**rules)), said)
    assert hand.moves[:3] == ("pass", *(f"bid:{bid}" for bid in next_two.split()))


def test_the_dealer_must_bid_after_three_passes_and_only_then():
    hand = after(dealt(), "pass pass pass")
    assert hand.turn == "W"
    assert refusal(hand, "pass") == "The other three have passed, so the dealer must bid."
    assert after(dealt(), "pass bid:3-uptown pass pass").turn == "E"


@pytest.mark.parametrize(
    ("said", "move", "words"),
    [
        ("", "SA", "It is time to bid or pass."),
        ("", "bid:2-uptown", "A bid is from 3 to 7 books"),
        ("bid:4-uptown", "bid:4-downtown", "To beat it, bid 4 no trump or a higher number."),
        ("bid:7-notrump", "bid:7-uptown", "North has bid 7 no trump. Nothing beats it"),
        ("bid:4-uptown pass pass pass", "direction:downtown", "Name the trump suit before"),
        ("bid:4-notrump pass pass pass", "trump:S", "name uptown or downtown before"),
        ("bid:4-uptown pass pass pass trump:S", "SA", "Discard 6 cards before you lead"),
        ("bid:4-uptown pass pass pass trump:S", "discard:HA", "not hold the ace of hearts"),
        ("bid:4-uptown pass pass pass trump:S discard:SA", "pass", "Discard 5 more cards"),
    ],
)
def test_refusals_say_why(said, move, words):
    assert words in refusal(after(dealt(N="SA", E="HA"), said), move)


def test_the_facts_follow_the_bidding():
    hand = after(dealt(), "bid:3-uptown bid:4-notrump pass")
    facts = hand.view("W").facts
    assert facts["bids"] == {"N": "bid:3-uptown", "E": "bid:4-notrump", "S": "pass"}
    assert (facts["high_bidder"], facts["contract"]) == ("E", None)
    contract = {"seat": "E", "number": 4, "books": 10, "direction": None, "no_trump": True}
    assert hand.play("pass").view("W").facts["contract"] == contract
    named = after(hand, "pass direction:downtown").view("W").facts["contract"]
    assert named == {**contract, "direction": "downtown"}


def test_the_bidder_names_the_trump_before_seeing_the_kitty():
    hand = after(dealt(), "bid:4-uptown pass pass pass")
    assert set(hand.deal.rest) <= set(hand.view("N").unseen)
    assert set(hand.deal.rest) <= set(hand.play("trump:H").held("N"))


@pytest.mark.parametrize(
    ("sport", "bid", "named", "shown"),
    [
        (True, "4-uptown", "trump:S", True),
        (False, "4-uptown", "trump:S", False),
        (True, "4-notrump", "direction:uptown", False),
    ],
)
def test_the_kitty_is_sported_only_with_a_trump(sport, bid, named, shown):
    hand = after(dealt(rules=Rules(sport_kitty=sport)), f"bid:{bid} pass pass pass {named}")
    assert set(hand.view("N").kitty) == set(hand.deal.rest)
    for seat in ("E", "S", "W", None):
        assert set(hand.timeline(seat)[-1].get("cards", ())) == set(hand.deal.rest * shown)


def test_nobody_else_learns_the_discards_and_the_last_makes_a_book():
    start = after(dealt(), "bid:4-uptown pass pass pass trump:S")
    one, other = start, start
    for _ in range(6):
        assert one.tricks_won == {"NS": 0, "EW": 0}
        one, other = one.play(one.moves[0]), other.play(other.moves[-1])
    assert one.tricks_won == one.timeline()[-1]["tricks"] == {"NS": 1, "EW": 0}
    assert (one.turn, len(one.held("N"))) == ("N", 12)
    assert one.view("N").discards == one.discards != other.discards
    assert one.timeline() == other.timeline()
    assert all(one.view(seat) == other.view(seat) for seat in "ESW")


@pytest.mark.parametrize(
    ("bid", "named", "cards", "winner"),
    [
        ("4-uptown", "trump:S", "H9 HT H2 HK", "W"),
        ("4-downtown", "trump:S", "H9 HT H2 HK", "S"),
        ("4-downtown", "trump:S", "H3 HA H2 HK", "E"),
        ("4-uptown", "trump:S", "SA LJ SK S2", "E"),
        ("4-downtown", "trump:S", "LJ SA S2 BJ", "W"),
        ("4-notrump", "direction:downtown", "H9 HT H8 HK", "S"),
        ("4-notrump", "direction:uptown", "BJ H2 H4 H3", "S"),
        ("4-notrump", "direction:uptown", "BJ LJ H2 H3", "W"),
    ],
)
def test_who_wins_a_book(bid, named, cards, winner):
    hand = on_lead(bid, named, **dict(zip("NESW", cards.split(), strict=True)))
    assert after(hand, cards).turn == winner


NO_HEARTS = "BJ S2 S3 S4 S5 S6 C2 C3 C4 C5 C6 C7"
NO_SPADES = "BJ H2 H3 H4 H5 H6 C2 C3 C4 C5 C6 C7"


def test_a_joker_is_a_trump_in_every_respect():
    hand = on_lead("4-uptown", "trump:S", N="SA HA LJ", E=NO_SPADES, S="S2")
    assert hand.play("SA").moves == hand.play("LJ").moves == ("BJ",)
    assert "A joker is a trump" in refusal(hand.play("SA"), "C2")
    assert "follow with a heart" in refusal(hand.play("HA"), "BJ")
    assert {card[0] for card in after(hand, "LJ BJ").moves} == {"S"}
    cut = after(on_lead("4-uptown", "trump:S", N="HA", E=NO_HEARTS, S="H2", W="H3"), "HA BJ H2 H3")
    assert (cut.turn, cut.timeline()[-1]["by_trump"]) == ("E", True)


def test_at_no_trump_a_joker_is_led_or_thrown_away():
    hand = on_lead("4-notrump", "direction:uptown", N="H4 SA LJ", E=NO_HEARTS, S="H2 C8", W="H3")
    assert "a joker has no suit" in refusal(hand.play("SA"), "BJ")
    assert after(hand, "H4 BJ H2 H3").turn == "N"
    assert len(hand.play("LJ").moves) == 12
    assert {card[0] for card in after(hand, "LJ C2").moves} == {"C"}


@pytest.mark.parametrize(
    ("bid", "named", "cards", "first"),
    [
        ("7-downtown", "trump:S", "BJ LJ SA S2 S3 S4 S5 S6 SK HA H2 DA", "BJ"),
        ("7-uptown", "trump:S", "BJ LJ SA S2 S3 S4 S5 S6 SK HA H2 DA", None),
        ("7-uptown", "trump:S", "BJ LJ SA SK HA HK HQ DA DK DQ CA CK", None),
        ("7-notrump", "direction:uptown", "SA SK SQ HA HK HQ HJ DK DA DQ CK CA", "SA"),
        ("7-notrump", "direction:uptown", "SA SK SQ HA HK HQ HJ DK DA DQ BJ CA", None),
    ],
)
def test_the_rest_may_be_played_out_only_if_every_book_is_sure(bid, named, cards, first):
    hand = on_lead(bid, named, N=cards)
    assert hand.sure_move() == first
    while first and hand.turn:
        hand = hand.play(hand.sure_move() if hand.turn == "N" else hand.moves[0])
    assert hand.tricks_won["NS"] == (13 if first else 1)


def scored(bid, books, game=None):
    named = "direction:downtown" if "notrump" in bid else "trump:S"
    hand = replace(on_lead(bid, named), turn=None, tricks_won={"NS": books, "EW": 13 - books})
    return (game or Game(Rules())).record(hand)


@pytest.mark.parametrize(
    ("bid", "books", "points", "winners"),
    [
        ("4-uptown", 10, 4, ()),
        ("3-downtown", 12, 6, ()),
        ("4-uptown", 9, -4, ()),
        ("3-uptown", 1, -3, ()),
        ("3-notrump", 9, 6, ()),
        ("3-notrump", 10, 8, ("NS",)),
        ("4-notrump", 9, -8, ("EW",)),
        ("3-uptown", 13, 7, ("NS",)),
        ("7-uptown", 12, -7, ("EW",)),
    ],
)
def test_the_score(bid, books, points, winners):
    game = scored(bid, books)
    line = game.sheet[0]
    assert (game.score, game.winners) == ({"NS": points, "EW": 0}, winners)
    assert (line.points, line.made, line.boston) == (points, points > 0, books == 13)


def test_a_boston_from_in_the_hole_does_not_win_the_game():
    game = scored("4-uptown", 13, scored("4-uptown", 9))
    assert (game.score["NS"], game.winners, game.sheet[-1].boston) == (3, (), True)


def test_thirteen_books_are_shared_out_in_every_hand():
    choose = random.Random(1).choice
    for number in range(10):
        game = VARIANT.new_game()
        hand = game.start_hand(game.deal(number))
        while not hand.is_over:
            hand = hand.play(choose(hand.moves))
        assert sum(game.record(hand).sheet[0].tricks.values()) == 13
