"""The score sheet of Bid Whist."""

from dataclasses import dataclass
from typing import ClassVar

from whist.games import game
from whist.games.bid.bids import BOOKS, DEALT, Direction
from whist.games.bid.hand import Hand
from whist.games.bid.house_rules import Rules
from whist.games.cards import PACK_WITH_JOKERS
from whist.games.deal import Deal, deal_out
from whist.games.seats import Seat, Side, side_of

TARGET = 7
"""A side wins with this many points, and loses when it is this many below nothing."""


@dataclass(frozen=True)
class Line(game.Line):
    """`tricks` are the books, with the discards among the bidders'. At no trump `trump` is None."""

    bidder: Seat
    bid: int
    """Its number: the books above six."""
    direction: Direction
    made: bool
    points: int
    """The bidders'; below nothing if they were set. The other side scores none."""
    boston: bool
    """Whether the bidders took all thirteen books."""


@dataclass(frozen=True)
class Game(game.Game):
    hand_type: ClassVar[type[Hand]] = Hand

    rules: Rules
    sheet: tuple[Line, ...] = ()

    @property
    def winners(self) -> tuple[Side, ...]:
        score = self.score
        if all(abs(points) < TARGET for points in score.values()):
            return ()
        return (max(score, key=score.__getitem__),)

    def _deal(self, number: int, dealer: Seat) -> Deal:
        hands, kitty = deal_out(PACK_WITH_JOKERS, number, dict.fromkeys(self.rules.seats, DEALT))
        return Deal(hands, dealer, rest=kitty)

    def _line(self, hand: Hand) -> Line:
        assert hand.high_bid and hand.direction, "A finished hand was bid."
        bidder, bid = hand.high_bid
        side, before = side_of(bidder), dict(self.score)
        books = hand.tricks_won[side]
        points = bid.points(books)
        return Line(
            dealer=hand.deal.dealer,
            trump=hand.trump,
            tricks=dict(hand.tricks_won),
            before=before,
            after={**before, side: before[side] + points},
            bidder=bidder,
            bid=bid.number,
            direction=hand.direction,
            made=books >= bid.books,
            points=points,
            boston=books == BOOKS,
        )
