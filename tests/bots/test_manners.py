"""What makes a partner annoying, and the conventions that make one readable."""

import pytest

from tests.bots.positions import positions, south
from whist import Rank
from whist.bots import advice, player


def choice(view):
    decision = player("normal").choose(view)
    return decision.card, decision.tip.id


def cards_offered(view):
    """Hint may give any piece of advice, so the manners hold for all of them."""
    return [decision.card for decision in advice(view)]


def side_cards(view):
    return [card for card in view.legal_cards if card.suit is not view.trump]


def test_partners_sure_winner_is_never_ruffed():
    chances = 0
    for _, view in positions():
        trick, best = view.trick, view.trick.winning_card
        if trick.winner is not view.seat.partner or not best:
            continue
        is_master = not any(card.suit is best.suit and card > best for card in view.unseen)
        could_choose = 0 < len(side_cards(view)) < len(view.legal_cards)
        if could_choose and (is_master or len(trick.cards) == 3):
            assert set(cards_offered(view)) <= set(side_cards(view))
            chances += 1
    assert chances > 30


def test_trumps_are_not_led_once_the_opponents_have_none():
    chances = 0
    for _, view in positions():
        shown_out = all(view.trump in view.voids(s) for s in (view.seat.left, view.seat.right))
        none_out = not any(card.suit is view.trump for card in view.unseen)
        could_choose = 0 < len(side_cards(view)) < len(view.hand)
        if not view.trick.cards and could_choose and (shown_out or none_out):
            assert set(cards_offered(view)) <= set(side_cards(view))
            chances += 1
    assert chances > 10


def test_an_ace_is_not_thrown_away():
    chances = 0
    for _, view in positions():
        spare = [card for card in side_cards(view) if card.suit is not view.trick.suit_led]
        aces = {card for card in spare if card.rank is Rank.ACE}
        if view.trick.cards and 0 < len(aces) < len(spare):
            assert not aces & {*cards_offered(view), player("easy").choose(view).card}
            chances += 1
    assert chances > 30


@pytest.mark.parametrize("trump", ["C", None])
@pytest.mark.parametrize(
    ("hand", "card"),
    [
        ("S9 S3 HK H8 H7 H4 H2 D8 D5 D2 C6 C3", "S9"),
        ("S9 S6 S3 HK H8 H7 H4 H2 D8 D5 C6 C3", "S3"),
    ],
)
def test_partners_suit_comes_back_high_from_two_and_low_from_three(hand, card, trump):
    assert choice(south(hand, "W", trump, "S4 S5 SA S2")) == (card, "return-partners-suit")


def test_partners_king_is_not_ruffed():
    view = south("H9 H8 H7 H4 H2 D8 D5 D4 D3 D2 C6 C3 C2", "W", "C", "SK S5")
    assert choice(view)[1] == "leave-partners-winner"


def test_the_blue_peter_is_begun_and_finished():
    rest = "SK S8 S5 S4 S2 D8 D6 CK CT C6"
    assert choice(south(f"H6 H5 H3 {rest}", "N", "S", "HA")) == ("H5", "blue-peter")
    assert choice(south(f"H6 H3 {rest}", "N", "S", "HA H5 H2 H4 HK")) == ("H3", "blue-peter")
    assert choice(south(f"H6 H5 H3 {rest}", "N", "D", "HA")) == ("H3", "follow-suit")


def test_only_high_then_low_is_read_as_a_call():
    hand = "SJ S6 S5 S4 S3 HQ H9 H7 CJ C4 C3"
    assert choice(south(hand, "S", "H", "DA D8 D4 D7 DK D3 D6 H3")) == ("H7", "answer-the-peter")
    assert choice(south(hand, "S", "H", "DA D3 D4 D7 DK D8 D6 H3")) == ("S4", "longest-suit")
