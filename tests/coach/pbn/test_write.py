from datetime import date

import pytest
from endplay.parsers import pbn as bridge

from tests.coach.hands import random_hand
from whist import SEATS, Seat, Suit
from whist.coach.pbn import PbnRecord, read_pbn, write_pbn

AWKWARD_NAMES = ['"] {', '"]\n[Contract "7C"]', "#", "##x", "Zoë \\", "小林; 50%", "\ud800"]


def codes(cards):
    return ["SHDC"[card.suit] + card.rank.abbr for card in cards]


def test_a_bridge_program_reads_a_game():
    hands = [
        random_hand(number, cards, trump)
        for number, trump in enumerate(["turned", None, *Suit])
        for cards in (52, 0, 1, 18, 27, 32)
    ]
    boards = bridge.loads(write_pbn(map(PbnRecord.of, hands)))
    for number, (board, hand) in enumerate(zip(boards, hands, strict=True), 1):
        assert board.board_num == number
        assert codes(board.play) == list(hand.plays)
        assert "SHDC "[board.contract.denom].strip() == (hand.trump or "")
        assert board.contract.declarer.abbr == hand.deal.dealer
        assert [set(codes(held)) for _, held in board.deal] == list(map(set, hand.deal.hands))
        if hand.is_over:
            assert board.contract.result + 7 == hand.tricks_won[hand.deal.dealer.side]


def test_the_particulars_are_kept():
    hand, names = random_hand(7), dict(zip(SEATS, ["Ann", "Bo", "Zoë", "Di"], strict=True))
    text = write_pbn(PbnRecord.of(hand, names=names, day=date(2026, 3, 9), deal_number=2**70))
    (record,), (board,) = read_pbn(text.encode()).records, bridge.loads(text)
    assert (record.hand, record.names) == (hand, names)
    assert "EXPORT" not in text
    for tags in (record.tags, board.info):
        assert (tags["South"], tags["Date"]) == ("Zoë", "2026.03.09")
        assert (tags["DealNumber"], tags["TurnedCard"]) == (str(2**70), hand.deal.turned)


@pytest.mark.parametrize("name", AWKWARD_NAMES, ids=ascii)
def test_a_name_stays_text_for_a_bridge_program(name):
    hand = random_hand(3)
    record = PbnRecord.of(hand, names={Seat.WEST: name, Seat.NORTH: "Ann"})
    boards = bridge.loads(write_pbn([record, record]).encode().decode())
    assert [(codes(board.play), board.info["North"]) for board in boards] == [
        (list(hand.plays), "Ann")
    ] * 2
