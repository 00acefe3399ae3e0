"""What runs in worker processes. Arguments and results cross between processes."""

from typing import Any

from whist import bots, coach
from whist.coach.pbn import read_pbn
from whist.rules import Deal, Hand, Seat, SeatView


def choose(level: str, view: SeatView) -> bots.Decision:
    return bots.player(level).choose(view)


def chart(hand: Hand) -> list[int]:
    return coach.double_dummy(hand)


def verdict(hand: Hand, index: int) -> object:
    return coach.judge_card(hand, index).as_json()


def par(deal: Deal, seat: Seat, level: str) -> int:
    return coach.par_tricks(deal, seat, level)


def read_file(data: bytes) -> dict[str, Any]:
    file = read_pbn(data)
    records = [
        {"number": record.number, "title": record.tags.get("Event"), **cards_json(record.hand)}
        for record in file.records
    ]
    return {
        "records": records,
        "problems": [notice.as_json() for notice in file.problems],
        "skipped": [notice.as_json() for notice in file.skipped],
    }


def cards_json(hand: Hand) -> dict[str, Any]:
    return {
        "dealer": hand.deal.dealer,
        "trump": hand.deal.trump,
        "turned": hand.deal.turned,
        "hands": hand.deal.as_dict(),
        "plays": hand.plays,
        "tricks": hand.tricks_won.as_dict(),
    }
