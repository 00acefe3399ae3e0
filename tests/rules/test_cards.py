import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whist import PACK, Card, InvalidCard, InvalidSeat, MustFollowSuit, Rank, Seat, Suit


@pytest.mark.parametrize("text", ["HT", "10h", "Th", "♥10", "h10", " 10 ♥\ufe0f ", "ht"])
def test_a_card_is_read_as_people_type_it(text):
    assert Card.parse(text) is Card.HT


@pytest.mark.parametrize("text", ["", "H", "H1", "11h", "XA", "SASA", "parse", "SS"])
def test_other_text_is_not_a_card(text):
    with pytest.raises(InvalidCard):
        Card.parse(text)


@given(st.text(alphabet="SHDCshdc♠♥0123456789TJQKA _", max_size=4))
def test_any_text_is_a_card_or_an_invalid_card(text):
    try:
        assert Card.parse(text) in PACK
    except InvalidCard as error:
        assert repr(text) in str(error)


def test_the_pack_has_each_card_once_in_order():
    assert list(PACK) == [Card.of(suit, rank) for suit in Suit for rank in Rank]
    assert [card.ordinal for card in PACK] == list(range(52))


def test_cards_sort_by_rank_and_not_by_spelling():
    assert sorted([Card.SA, Card.ST, Card.SK, Card.S9]) == [Card.S9, Card.ST, Card.SK, Card.SA]
    assert Card.SA > Card.SK >= Card.SK


def test_seats_run_clockwise():
    assert (Seat.SOUTH.left, Seat.SOUTH.partner, Seat.SOUTH.right) == ("W", "N", "E")
    with pytest.raises(InvalidSeat):
        Seat("X")


def test_an_error_crosses_between_processes():
    error = pickle.loads(pickle.dumps(MustFollowSuit(Suit.CLUBS)))
    assert str(error) == "You must follow with a club."
