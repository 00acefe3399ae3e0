"""What a partner relies on: the conventions of leading, and no losers where partner is out."""

from functools import cache

import pytest

from tests.bots.positions import positions, south
from whist import SeatView
from whist.bots import advice, hint, player, quick_player


def position(seat, hand, dealer, trump, turned, plays):
    return SeatView.from_plays(seat, hand.split(), dealer, trump, turned, plays.split())


def test_hard_does_not_open_short_trumps():
    from_two = position("N", "SA ST S9 S3 S2 HQ HT H9 DA DQ D9 CQ CJ", "W", "C", "C5", "")
    from_one = position("N", "SA SJ S8 S6 S3 HK HJ H7 H5 DJ DT C3", "S", "C", "C9", "S2 SK S5 S9")
    assert player("hard").choose(from_two).card.suit != "C"
    assert player("hard").choose(from_one).card.suit == "S"


def test_hard_and_hint_return_the_higher_of_two():
    view = position("S", "SJ S7 S3 H9 H6 H4 H2 D8 D5 CT C6 C3", "W", "C", None, "D4 D3 DA D2")
    for decision in (player("hard").choose(view), hint(view).decision):
        assert (decision.card, decision.tip.id) == ("D8", "return-partners-suit")


def test_hard_answers_the_call():
    view = south("SJ S6 S5 S4 S3 HQ H9 H7 CJ C4 C3", "S", "H", "DA D8 D4 D7 DK D3 D6 H3")
    decision = player("hard").choose(view)
    assert (decision.card, decision.tip.id) == ("H7", "answer-the-peter")


@pytest.mark.parametrize(
    ("view", "suit"),
    [
        (
            position(
                "N",
                "H8 D7",
                "W",
                None,
                None,
                "CA C7 C6 C5 H3 H2 H7 HQ DA D2 D9 D4 D3 D5 DK DT HA CQ H5 H4 CK S2 C8 C2 CJ S6 "
                "CT C3 HJ S7 S4 HK C9 S3 S9 S5 C4 SJ ST S8 SA H6 SQ D6",
            ),
            "D",
        ),
        (
            position(
                "N",
                "DQ D7 CQ C7",
                "W",
                None,
                None,
                "CK C8 C3 C2 SJ S2 S4 SK SA S9 S3 S5 H3 H5 HJ H6 HA HT H2 H7 HK D2 H4 ST HQ D4 "
                "H8 C6 D5 C4 D9 DT DA D3 C5 D6",
            ),
            "C",
        ),
        (
            position(
                "N",
                "SK S4 D9 D6",
                "W",
                None,
                None,
                "D5 D4 DQ DK H2 H3 HK HT HA HJ H8 H6 H5 C3 H9 H7 HQ S2 H4 C5 C2 C4 CK D2 C7 DT "
                "CT CQ DA D8 S3 D3 CA C9 S5 C6",
            ),
            "S",
        ),
    ],
)
def test_at_no_trump_normal_leads_no_loser_in_a_suit_that_partner_is_out_of(view, suit):
    assert player("normal").choose(view).card.suit == suit


@cache
def leads():
    views = [view for _, view in positions() if not view.trick.cards and len(view.hand) > 1]
    return [(view, quick_player("hard").choose(view).card) for view in views]


def leaders_of(view, suit):
    return [trick.leader for trick in view.tricks if trick.suit_led is suit]


def held(view, suit):
    return [card for card in view.hand if card.suit is suit]


def is_nearly_always(kept, fewest):
    return len(kept) >= fewest and sum(kept) >= 0.95 * len(kept)


def tips_offered(view):
    return {each.tip.id for each in advice(view)}


def test_hard_opens_trumps_from_length_or_when_asked():
    kept = [
        len(held(view, view.trump)) >= 4 or "answer-the-peter" in tips_offered(view)
        for view, card in leads()
        if card.suit is view.trump and not leaders_of(view, view.trump) and len(view.tricks) < 6
    ]
    assert is_nearly_always(kept, 30)


def test_hard_returns_partners_trump_lead():
    kept = [
        card.suit is view.trump
        for view, card in leads()
        if view.seat not in leaders_of(view, view.trump)
        and "return-trumps" in tips_offered(view)
        and any(trick.suit_led is view.trump for trick in view.tricks[:6])
    ]
    assert is_nearly_always(kept, 10)


def test_hard_returns_the_higher_of_two():
    kept = [
        card is held(view, card.suit)[0]
        for view, card in leads()
        if leaders_of(view, card.suit) == [view.seat.partner] and len(held(view, card.suit)) == 2
    ]
    assert is_nearly_always(kept, 15)


def test_hard_opens_a_long_suit_with_its_top_card_or_its_fourth():
    kept = [
        held(view, card.suit).index(card) in (0, 3)
        for view, card in leads()
        if not leaders_of(view, card.suit) and len(held(view, card.suit)) >= 4
    ]
    assert is_nearly_always(kept, 60)
