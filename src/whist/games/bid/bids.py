"""The bids: their order, and what they score."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Literal, NamedTuple

from whist.games.bid.house_rules import Rules
from whist.games.moves import Move
from whist.games.seats import Seat

Direction = Literal["uptown", "downtown"]
DIRECTIONS: tuple[Direction, ...] = ("uptown", "downtown")

PASS: Move = "pass"
BOOKS = 13
"""With a kitty, twelve are played and the discards are another."""
_USUAL = Rules()


class Bid(NamedTuple):
    number: int
    """The books above six."""
    direction: Direction | None
    """None is no trump, whose direction is named after the bidding."""

    @property
    def no_trump(self) -> bool:
        return self.direction is None

    @property
    def move(self) -> Move:
        return f"bid:{self.number}-{self.direction or 'notrump'}"

    @property
    def label(self) -> str:
        """As in "West bid 4 uptown"."""
        return f"{self.number} {self.direction or 'no trump'}"

    @property
    def books(self) -> int:
        """How many it takes, counting any discards."""
        return 6 + self.number

    def beats(self, other: "Bid", rules: Rules) -> bool:
        return self._height(rules) > other._height(rules)

    def _height(self, rules: Rules) -> tuple[int, bool, bool]:
        downtown = rules.downtown_beats_uptown and self.direction == "downtown"
        return self.number, self.no_trump, downtown

    def points(self, books: int, rules: Rules = _USUAL) -> int:
        """What the bidders gain on the defenders with that many books: a loss, if they are set."""
        points = books - 6 if books >= self.books else -self.number
        if self.no_trump and rules.double_no_trump:
            points *= 2
        return 2 * points if books == BOOKS and rules.double_boston else points


BIDS: Mapping[Move, Bid] = {
    bid.move: bid
    for bid in (Bid(number, way) for number in range(1, 8) for way in (*DIRECTIONS, None))
}


@cache
def bids_over(high: Bid | None, rules: Rules) -> tuple[Bid, ...]:
    """The bids that may follow the highest so far, the lowest first."""
    allowed = (bid for bid in BIDS.values() if bid.number >= rules.least_bid)
    return tuple(bid for bid in allowed if high is None or bid.beats(high, rules))


def highest(calls: Iterable[tuple[Seat, Move]]) -> tuple[Seat, Bid] | None:
    """Who holds the bid so far, and with what."""
    bids = [(seat, BIDS[move]) for seat, move in calls if move in BIDS]
    return bids[-1] if bids else None
