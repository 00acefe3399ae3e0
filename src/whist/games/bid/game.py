"""The score sheet of Bid Whist."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from whist.games import game
from whist.games.bid.bids import BOOKS, Bid, Direction
from whist.games.bid.hand import Hand
from whist.games.bid.house_rules import Rules
from whist.games.deal import Deal, deal_out
from whist.games.seats import Seat, Side, side_of
from whist.rules import Suit


@dataclass(frozen=True)
class Line(game.Line):
    """`tricks` are the books, with any discards among the bidders'. At no trump `trump` is None."""

    bidder: Seat
    bid: int
    """Its number: the books above six."""
    direction: Direction
    made: bool
    points: int
    """The bidders'. If they were set it is below nothing, or nothing where the defenders score."""
    boston: bool
    """Whether the bidders took all thirteen books."""
    defenders_points: int = 0
    """What the other side scored for setting them."""


@dataclass(frozen=True)
class Game(game.Game):
    hand_type: ClassVar[type[Hand]] = Hand

    rules: Rules
    sheet: tuple[Line, ...] = ()

    @property
    def winners(self) -> tuple[Side, ...]:
        """After a fixed number of hands the sides may be level, and then both are winners."""
        score, hands, target = self.score, self.rules.hands, self.rules.target
        is_over = len(self.sheet) >= hands if hands else max(map(abs, score.values())) >= target
        return tuple(side for side in score if is_over and score[side] == max(score.values()))

    def scored(
        self,
        dealer: Seat,
        bidder: Seat,
        bid: Bid,
        books: int,
        trump: Suit | None = None,
        direction: Direction = "uptown",
    ) -> Self:
        """The game after a hand of real cards. `direction` is needed only at no trump."""
        line = self._line_of(dealer, bidder, bid, books, trump, bid.direction or direction)
        return replace(self, sheet=(*self.sheet, line))

    def _deal(self, number: int, dealer: Seat) -> Deal:
        rules = self.rules
        hands, kitty = deal_out(rules.pack, number, dict.fromkeys(rules.seats, rules.cards_each))
        return Deal(hands, dealer, rest=kitty)

    def _line(self, hand: Hand) -> Line:
        assert hand.high_bid and hand.direction, "A finished hand was bid."
        bidder, bid = hand.high_bid
        books = hand.tricks_won[side_of(bidder)]
        return self._line_of(hand.deal.dealer, bidder, bid, books, hand.trump, hand.direction)

    def _line_of(
        self,
        dealer: Seat,
        bidder: Seat,
        bid: Bid,
        books: int,
        trump: Suit | None,
        direction: Direction,
    ) -> Line:
        bidders, before = side_of(bidder), dict(self.score)
        points, theirs = bid.points(books, self.rules), 0
        if points < 0 and self.rules.defenders_score:
            points, theirs = 0, -points
        return Line(
            dealer=dealer,
            trump=trump,
            tricks={side: books if side == bidders else BOOKS - books for side in before},
            before=before,
            after={side: before[side] + (points if side == bidders else theirs) for side in before},
            bidder=bidder,
            bid=bid.number,
            direction=direction,
            made=books >= bid.books,
            points=points,
            boston=books == BOOKS,
            defenders_points=theirs,
        )
