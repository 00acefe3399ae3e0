"""Writing hands as bridge records. The dealer is the declarer, so that the dealer's left leads."""

import re
from collections.abc import Iterable, Iterator

from whist.coach.pbn.records import PbnRecord
from whist.rules import Deal, Hand, Seat, Suit

# Not "% EXPORT": that promises Latin-1, which cannot hold every name.
_HEADER = "% PBN 2.1\n%Content-type: text/x-pbn; charset=UTF-8\n"
# Control characters, line separators, and halves of characters that UTF-8 cannot hold.
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_LONGEST_VALUE = 110  # Even if it is all escapes, the line keeps within the standard's 255.


def write_pbn(records: PbnRecord | Iterable[PbnRecord]) -> str:
    """The text of a file, to be saved as UTF-8. Its boards are numbered from 1."""
    listed = [records] if isinstance(records, PbnRecord) else records
    return _HEADER + "\n".join(_record(record, board) for board, record in enumerate(listed, 1))


def _record(record: PbnRecord, board: int) -> str:
    lines = [f'[{name} "{_escaped(value)}"]' for name, value in _tags(record, board).items()]
    return "\n".join([*lines, *_play(record.hand)]) + "\n"


def _tags(record: PbnRecord, board: int) -> dict[str, str]:
    """The fifteen tags that the standard asks for, in its order, and then our own."""
    hand, deal, known = record.hand, record.hand.deal, record.tags
    tags = {
        "Event": known.get("Event", "Whist"),
        "Site": known.get("Site", "?"),
        "Date": known.get("Date", "????.??.??"),
        "Board": str(board),
        **{seat: known.get(seat, "?") for seat in ("West", "North", "East", "South")},
        "Dealer": deal.dealer,
        "Vulnerable": "None",
        "Deal": _deal(deal),
        "Scoring": "?",
        "Declarer": deal.dealer,
        "Contract": f"1{deal.trump or 'NT'}",
        "Result": str(hand.tricks_won[deal.dealer.side]) if hand.is_over else "?",
    }
    if "DealNumber" in known:
        tags["DealNumber"] = known["DealNumber"]
    if deal.turned:
        tags["TurnedCard"] = deal.turned
    return tags


def _escaped(value: str) -> str:
    text = _UNWRITABLE.sub(" ", value[:_LONGEST_VALUE])
    # Readers that know no escapes end a value at "], so those two must never meet.
    text = text.replace("\\", "\\\\").replace('"', '\\"').replace('"]', '"\\]')
    # A value that begins with # would be read as "the same as before".
    return f" {text}" if text.startswith("#") else text


def _deal(deal: Deal) -> str:
    hands = (
        ".".join("".join(c.rank.letter for c in deal[seat] if c.suit is suit) for suit in Suit)
        for seat in _clockwise_from(deal.dealer)
    )
    return f"{deal.dealer}:{' '.join(hands)}"


def _play(hand: Hand) -> Iterator[str]:
    if not hand.plays:
        return
    leader = hand.deal.dealer.left
    yield f'[Play "{leader}"]'
    for trick in (*hand.tricks, hand.trick):
        if cards := dict(trick):
            yield " ".join(cards.get(seat, "-") for seat in _clockwise_from(leader))
    if not hand.is_over:
        yield "*"


def _clockwise_from(first: Seat) -> list[Seat]:
    return [first.clockwise(steps) for steps in range(4)]
