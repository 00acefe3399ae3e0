"""The Auction section, which names the trump of a record that has no Contract."""

import re
from dataclasses import dataclass

from whist.coach.pbn.records import BadRecord
from whist.coach.pbn.scan import Row, words_in
from whist.rules import Seat, Suit

SUIT_SIGNS = str.maketrans("♠♥♦♣", "SHDC", "\ufe0e\ufe0f")

_BID = re.compile(r"[1-7](?:NT?|([SHDC]))")
_PASSES = {"PASS": 1, "P": 1, "AP": 4}
# Doubles, and the dashes that stand for seats before the first to call.
_OTHER_CALLS = {"X", "XX", "D", "R", "DBL", "RDBL", "DOUBLE", "REDOUBLE", "-", "--"}
_UNFINISHED = {"*", "+"}


@dataclass(frozen=True, slots=True)
class Bid:
    seat: Seat
    trump: Suit | None


@dataclass(frozen=True, slots=True)
class Auction:
    bids: tuple[Bid, ...] = ()
    passed_out: bool = False

    @property
    def declarer(self) -> Seat:
        """Whoever first named the last bid's trump for the side that made it."""
        last = self.bids[-1]
        same = (bid for bid in self.bids if bid.trump is last.trump)
        return next(bid.seat for bid in same if bid.seat.side is last.seat.side)


def read_auction(first: Seat, rows: list[Row]) -> Auction:
    bids: list[Bid] = []
    passes = 0
    calls = ((row.line, word) for row in rows for word in words_in(row.text))
    for place, (line, word) in enumerate(calls):
        call = word.upper().translate(SUIT_SIGNS)
        if call in _UNFINISHED:
            break
        if bid := _BID.fullmatch(call):
            bids.append(Bid(first.clockwise(place), Suit(bid[1]) if bid[1] else None))
        elif call not in _PASSES and call not in _OTHER_CALLS:
            raise BadRecord(line, f"{word[:20]!r} is not a call: write one like 1H, Pass or X.")
        passes = passes + _PASSES[call] if call in _PASSES else 0
        if passes >= (3 if bids else 4):
            return Auction(tuple(bids), passed_out=not bids)
    return Auction(tuple(bids))
