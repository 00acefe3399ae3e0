from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whist.games.cards import PACK_WITH_JOKERS, in_order
from whist.games.positions.notation import read_cards, split_moves, take_move, write_hand
from whist.games.positions.position import ImpossiblePosition

HAND = ("SA", "SK", "S2", "HT", "H9", "C7")


@pytest.mark.parametrize(
    "text",
    [
        "AK2.T9..7",
        "ak2.109.-.7",
        "♠AK2 ♥10 9 ♦— ♣7",
        "♠️ A K 2\n♥️ 10 9\n♣️ 7",
        "S: A K 2, H: 10 9, D: void, C: 7",
        "SA SK S2 H10 H9 C7",
        "AS, KS, 2S, 10H, 9H, 7C",
        "A♠ K♠ 2♠ 10♥ 9♥ 7♣",
        "Spades AK2; hearts T9; clubs 7.",
        "the ace, king and 2 of spades, ten and 9 of hearts, 7 of clubs",
        "\u00a0SAK2-HT9-C7\t",
    ],
)
def test_a_hand_is_read_however_it_is_typed(text):
    assert read_cards(text, "my hand") == HAND


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AK2 T9 7", "the suits are not named"),
        ("SA KS", "a suit has no rank"),
        ("AS HK 2", "always before its ranks"),
        ("SAZ", "'Z' is not a suit or a rank"),
        ("S1", "'1' is not"),
    ],
)
def test_what_is_ambiguous_is_refused(text, cause):
    with pytest.raises(ImpossiblePosition, match=f"In my hand, .*{cause}"):
        read_cards(text, "my hand")


def test_a_stock_keeps_its_order_and_its_gaps():
    assert read_cards("4D, ?, big joker, x, 9c", "the stock") == ("D4", None, "BJ", None, "C9")


@given(st.sets(st.sampled_from(PACK_WITH_JOKERS), max_size=18))
def test_a_written_hand_is_read_back(cards):
    assert read_cards(write_hand(tuple(cards)), "a hand") == in_order(cards)


@given(st.text(max_size=30) | st.text("SHDC♠AKT10x.- BJL", max_size=12))
def test_no_text_raises_anything_else(text):
    try:
        cards = read_cards(text, "a hand")
    except ImpossiblePosition as error:
        assert "a hand" in str(error)
    else:
        assert {*cards} <= {*PACK_WITH_JOKERS, None}


@pytest.mark.parametrize(
    ("text", "kind", "meant"),
    [
        ("Pass, bid 4 Uptown; p", "bid", "pass bid:4-uptown pass"),
        (
            "4nt p 5 no trump / 3 down 6 high",
            "bid",
            "bid:4-notrump pass bid:5-notrump bid:3-downtown bid:6-uptown",
        ),
        ("2 0 3 1.", "bid", "bid:2 bid:0 bid:3 bid:1"),
        ("Spades h trump:D", "trump", "trump:S trump:H trump:D"),
        ("10♥ 4 bj", "discard", "discard:HT discard:H4 discard:BJ"),
        ("♠ A ♠ 3 - ah. 10 d", "", "SA S3 HA DT"),
        ("1. ♠A 3 4 5\n2) HK q\nTrick 3: knock", "", "SA S3 S4 S5 HK HQ knock"),
    ],
)
def test_words_mean_what_their_turn_calls_for(text, kind, meant):
    words, moves = deque(split_moves(text)), [""]
    while words:
        moves.append(take_move(words, kind, moves[-1]))
    assert moves[1:] == meant.split()
