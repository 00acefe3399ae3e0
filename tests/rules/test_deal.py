import hashlib
from collections import Counter
from math import comb, prod, sqrt

import pytest

from whist import PACK, SEATS, Deal, InvalidDeal, InvalidDealNumber, Seat, Suit, deal_hash

# People keep and share these numbers. They must never deal anything else.
PINNED = [
    (
        0,
        "N",
        "D8",
        (
            "S6S5S3S2H8H6H4D8D3D2CKCTC9",
            "SASTS9HAHKHJH5DAD9CACQCJC5",
            "SKSQS8S7S4H7DKDJD5D4C6C3C2",
            "SJHQHTH9H3H2DQDTD7D6C8C7C4",
        ),
    ),
    (
        7,
        "W",
        "H2",
        (
            "SJS9S8S5HKH6H5H4DKD7D2C9C8",
            "SASTS2HJH3DADQD8D4D3CKCQC2",
            "SKSQS6HQDJDTCJCTC7C6C5C4C3",
            "S7S4S3HAHTH9H8H7H2D9D6D5CA",
        ),
    ),
    (
        123456789,
        "E",
        "H6",
        (
            "S5S4H2DADJDTD6D3D2CJCTC8C3",
            "SQSTS3HQH8H6H4DKD8D7CKCQC5",
            "SASKSJS7S6HAHKH9H5H3D9C9C4",
            "S9S8S2HJHTH7DQD5D4CAC7C6C2",
        ),
    ),
    (
        680564733841876926926749214863536422914,
        "S",
        "ST",
        (
            "SASKSQS4HQHJH4DKDQD4CKCTC5",
            "S7S2HAHKH8H5DJD6D3D2CJC6C2",
            "STS6S5S3HTH2DTD9D8D7C9C8C7",
            "SJS9S8H9H7H6H3DAD5CACQC4C3",
        ),
    ),
]


@pytest.mark.parametrize(("number", "dealer", "turned", "hands"), PINNED)
def test_a_number_fixes_hands_dealer_and_turned_card(number, dealer, turned, hands):
    deal = Deal.from_number(number)
    assert (deal.dealer, deal.turned, deal.trump) == (dealer, turned, turned[0])
    assert tuple("".join(cards) for cards in deal.hands) == hands
    assert Deal.from_number(f" 0{number}") == deal


@pytest.mark.parametrize(
    "number", [-1, "", "-1", "1.5", "1e5", "٣", "1_0", "9" * 41, 10**40, True, 2.0]
)
def test_a_bad_number_is_refused(number):
    with pytest.raises(InvalidDealNumber):
        Deal.from_number(number)


def test_the_hash_is_sha256_of_the_digits():
    assert deal_hash("007") == hashlib.sha256(b"7").hexdigest()


def test_a_deal_must_be_one_pack_with_the_dealers_trump_turned():
    hands = Deal.from_number(7).as_dict()
    for changed, turned, cause in [
        ({"N": hands["N"][1:]}, None, "North has 12"),
        ({"N": (*hands["N"][1:], "SA")}, None, "ace of spades is dealt more than once"),
        ({}, "HK", "not the dealer's"),
        ({}, "CA", "not a trump"),
    ]:
        with pytest.raises(InvalidDeal, match=cause):
            Deal.from_hands(hands | changed, "W", "H", turned)


@pytest.fixture(scope="module")
def deals():
    return [Deal.from_number(number) for number in range(12_000)]


def assert_fits(seen, expected, freedom):
    """Pearson's chi-squared, within four standard deviations on either side."""
    chi_squared = sum((seen[key] - mean) ** 2 / mean for key, mean in expected.items())
    assert abs(chi_squared - freedom) < 4 * sqrt(2 * freedom)


def test_every_card_goes_to_every_seat_alike(deals):
    seen = Counter((seat, card) for deal in deals for seat in SEATS for card in deal[seat])
    assert_fits(seen, {(seat, card): len(deals) / 4 for seat in SEATS for card in PACK}, 52 * 3)


def test_every_card_is_turned_alike_and_so_every_trump(deals):
    assert_fits(Counter(deal.turned for deal in deals), dict.fromkeys(PACK, len(deals) / 52), 51)
    assert_fits(Counter(deal.trump for deal in deals), dict.fromkeys(Suit, len(deals) / 4), 3)


def test_suit_patterns_come_as_often_as_they_should(deals):
    def pattern(cards):
        return tuple(
            sorted((sum(card.suit is suit for card in cards) for suit in Suit), reverse=True)
        )

    ways = {(4, 4, 3, 2): 12, (5, 3, 3, 2): 12, (5, 4, 3, 1): 24, (5, 4, 2, 2): 12, (4, 3, 3, 3): 4}
    ways |= {(6, 3, 2, 2): 12, (6, 4, 2, 1): 24, (5, 4, 4, 0): 12, (7, 3, 2, 1): 24}
    expected = {
        lengths: len(deals) * orders * prod(comb(13, n) for n in lengths) / comb(52, 13)
        for lengths, orders in ways.items()
    }
    assert_fits(Counter(pattern(deal[Seat.SOUTH]) for deal in deals), expected, len(ways))
