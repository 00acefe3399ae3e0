import random
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.cards import hands, play_randomly, reshuffled
from whist import (
    PACK,
    SEATS,
    Card,
    CardNotHeld,
    Deal,
    Hand,
    HandOver,
    IllegalPlay,
    ImpossibleView,
    MustFollowSuit,
    Seat,
    SeatView,
    Suit,
    Trick,
    sure_card,
)


@pytest.mark.parametrize(
    ("trump", "cards", "place"),
    [
        ("S", "H9 HT H2 H3", 1),
        ("S", "HA HK S2 HQ", 2),
        ("S", "HA S2 S3 DA", 2),
        (None, "H2 SA DA CA", 0),
        ("H", "H2 SA H3 HA", 3),
    ],
)
def test_the_trick_goes_to_the_right_card_whoever_led(trump, cards, place):
    for leader in SEATS:
        trick = Trick(leader, trump and Suit(trump), tuple(map(Card, cards.split())))
        assert trick.winner is leader.clockwise(place)


@given(hands(fewest=52))
def test_a_whole_hand_has_thirteen_tricks_each_won_by_its_best_card(hand):
    leader = hand.deal.dealer.left
    for trick, winner in zip(hand.tricks, hand.winners, strict=True):
        best = max(
            trick.cards, key=lambda c: (c.suit is hand.trump, c.suit is trick.suit_led, c.rank)
        )
        assert (trick.leader, winner) == (leader, hand.deal.holder(best))
        leader = winner
    assert hand.tricks_won.ns == sum(winner in "NS" for winner in hand.winners)
    assert hand.tricks_won.ns + hand.tricks_won.ew == 13
    assert Hand.start(hand.deal, hand.plays) == hand
    with pytest.raises(HandOver):
        hand.play("SA")


@given(hands(most=51))
def test_just_the_legal_cards_can_be_played(hand):
    held = hand.held(hand.turn)
    following = [card for card in held if card.suit is hand.trick.suit_led]
    assert list(hand.legal_cards) == (following or list(held))
    for card in PACK:
        if card in hand.legal_cards:
            assert hand.play(card).rewind(len(hand.plays)) == hand
        else:
            with pytest.raises(IllegalPlay) as refusal:
                hand.play(card)
            assert refusal.type is (MustFollowSuit if card in held else CardNotHeld)


@given(hands(), st.sampled_from(SEATS), st.randoms(use_true_random=True))
def test_a_view_is_the_same_however_the_hidden_cards_lie(hand, seat, chance):
    view, deal = hand.view(seat), hand.deal
    assert reshuffled(hand, seat, chance).view(seat) == view
    assert (
        SeatView.from_plays(seat, view.hand[::-1], deal.dealer, deal.trump, deal.turned, hand.plays)
        == view
    )
    assert all(view.cards_left(other) == len(hand.held(other)) for other in SEATS)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"plays": ["SA"]}, "ace of spades appears more than once"),
        ({"hand": ["SA"]}, "should hold 13"),
        ({"turned": "HJ"}, "cannot be the dealer's"),
        ({"turned": "D9"}, "not a trump"),
        ({"plays": ["H2"]}, "cannot be the dealer's"),
    ],
)
def test_an_impossible_view_is_refused(changes, cause):
    east = {"seat": "E", "hand": Deal.from_number(7)[Seat.EAST], "dealer": "W", "trump": "H"}
    with pytest.raises(ImpossibleView, match=cause):
        SeatView.from_plays(**east | {"turned": "H2", "plays": ["S5"]} | changes)


def test_a_view_in_which_nobody_can_hold_the_missing_cards_is_refused():
    rest = [card for card in PACK if card.suit is Suit.HEARTS][:12]
    with pytest.raises(ImpossibleView, match="do not fit"):
        SeatView.from_plays("N", rest, "W", None, None, ["SA", "D2", "D3", "D4"])


def test_the_rest_can_be_sure_in_mid_trick_with_a_trump_held_that_may_not_be_played():
    played = [card for card in PACK if card not in ("H2", "CQ", "C2", "C3", "C4", "D2", "D3", "D4")]
    tricks = tuple(
        Trick(Seat.NORTH, Suit.HEARTS, tuple(played[at : at + 4])) for at in range(0, 44, 4)
    )
    trick = Trick(Seat.EAST, Suit.HEARTS, (Card.C2,))
    view = SeatView(Seat.SOUTH, (Card.H2, Card.CQ), Seat.WEST, Suit.HEARTS, None, tricks, trick)
    assert sure_card(view) is Card.CQ


def test_whoever_is_sure_of_the_rest_takes_it_however_the_others_play():
    chance, claims = random.Random(1), set()
    for number, trump in product(range(150), (Suit.SPADES, None)):
        hand = play_randomly(Hand.start(Deal.from_number(number).with_trump(trump)), chance, 28)
        while hand.turn and not sure_card(hand.view(hand.turn)):
            hand = hand.play(chance.choice(hand.legal_cards))
        if (seat := hand.turn) is None:
            continue
        done = len(hand.tricks)
        claims.add(13 - done)
        for _ in range(3):
            rest = reshuffled(hand, seat, chance)
            while rest.turn:
                own = rest.turn is seat
                rest = rest.play(
                    sure_card(rest.view(seat)) if own else chance.choice(rest.legal_cards)
                )
            assert set(rest.winners[done:]) == {seat}
    assert {1, 2, 3, 4} <= claims


def test_a_view_takes_a_seats_letter():
    hand = Hand.start(Deal.from_number(7))
    assert hand.view("N").seat is Seat.NORTH
