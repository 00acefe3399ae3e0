"""Records whose trump is in the auction, or nowhere."""

from pathlib import Path

import pytest

from tests.coach.pbn.sample import DEAL, HAND, RECORD
from whist import InvalidSuit
from whist.coach.pbn import read_pbn


def case(name, **options):
    return read_pbn((Path(__file__).parent / "cases" / f"{name}.pbn").read_bytes(), **options)


@pytest.mark.parametrize(
    "name",
    ["auction-no-contract", "suit-letters", "tag-over-lines", "trump-only-contract", "extra-dot"],
)
def test_what_other_programs_write(name):
    (record,) = case(name, trump="C").records
    hand = record.hand
    assert (hand.trump, hand.deal.dealer) == ("H", "S")
    assert " ".join(hand.plays) == "D3 D9 D2 D4 C3 C4 CA C2 CJ CK C5 C7"
    assert " ".join(hand.deal["S"]) == "SA ST S2 HK HT H9 H2 DQ D8 D4 CA CJ C9"


@pytest.mark.parametrize(
    ("name", "cause", "dealers"),
    [("deals-only", "names no trump", "NE"), ("passed-out-in-auction", "passed out", "S")],
)
@pytest.mark.parametrize("trump", ["D", None])
def test_a_deal_is_playable_once_a_trump_is_chosen(name, cause, dealers, trump):
    unchosen, chosen = case(name), case(name, trump=trump)
    assert (unchosen.records, unchosen.problems, len(unchosen.skipped)) == ((), (), len(dealers))
    assert all(cause in skip.message and skip.needs_trump for skip in unchosen.skipped)
    assert {skip.as_json()["passed_out"] for skip in unchosen.skipped} == {cause == "passed out"}
    found = [(record.hand.deal.dealer, record.hand.trump) for record in chosen.records]
    assert found == [(dealer, trump) for dealer in dealers]


@pytest.mark.parametrize(
    ("calls", "dealer", "trump"),
    [
        ("1H Pass 2H Pass\nPass Pass", "N", "H"),
        ("1H 1S X 2H\nP 4S X XX\nAP", "E", "S"),
        ("- 1D 1NT 2D\n3N Pass Pass Pass\n\nThe end", "S", None),
        ("Pass Pass Pass 1C *", "W", "C"),
    ],
)
def test_the_first_to_name_the_trump_for_its_side_counts_as_dealer(calls, dealer, trump):
    (record,) = read_pbn(f'[Dealer "N"]\n[Deal "{DEAL}"]\n[Auction "N"]\n{calls}').records
    assert (record.hand.deal.dealer, record.hand.trump) == (dealer, trump)


def test_a_chosen_trump_serves_a_played_hand_a_bare_deal_and_a_passed_out_contract():
    records = [RECORD.replace("1S", "?"), f'[Deal "{DEAL}"]', RECORD.replace("1S", "Pass")]
    played, bare, passed = (read_pbn(text, trump="S").records[0].hand for text in records)
    assert played == passed == HAND and bare.deal.dealer == "N"
    with pytest.raises(InvalidSuit):
        read_pbn(RECORD, trump="X")
