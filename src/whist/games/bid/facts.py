"""What a Bid Whist timeline tells beyond the cards."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from whist.games.bid.bids import Direction
from whist.games.moves import Move
from whist.games.seats import Seat


class Contract(TypedDict):
    """The bid that won."""

    seat: Seat
    number: int
    """The books above six."""
    books: int
    """How many the bidders need, counting the discards."""
    direction: Direction | None
    """At no trump it is null until the bidder names it."""
    no_trump: bool


class Facts(TypedDict, total=False):
    bids: Mapping[Seat, Move]
    """The move of each seat that has spoken: `pass`, or such as `bid:4-uptown`."""
    high_bidder: Seat | None
    """Who holds the bid so far."""
    contract: Contract | None
    """Null until all four have spoken."""
    kitty: int
    """The cards in it: six, and none once the bidder has taken it."""
    to_discard: int
    """How many cards the bidder has still to discard."""
