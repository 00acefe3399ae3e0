"""The score sheet of Bid Whist."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from whist.games import game
from whist.games.bid.bids import BOOKS, DIRECTIONS, Bid, Direction, bids_over
from whist.games.bid.hand import Hand
from whist.games.bid.house_rules import Rules
from whist.games.deal import Deal, deal_out
from whist.games.scorer import Scorer
from whist.games.seats import Seat, Side, clockwise_after, side_of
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
        return self.rules.winners(self.score, len(self.sheet))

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

    def entered(self, dealer: Seat, scorer: Scorer) -> Self:
        rules = self.rules
        scorer.hands, scorer.cards = rules.hands, rules.cards_each
        bidders = clockwise_after(dealer, rules.seats)
        bidder = scorer.seat("bidder", "Bidder:", "Who won the bidding?", bidders)
        name, side = scorer.name(bidder), side_of(bidder)
        bid = self._ask_bid(name, scorer)
        if direction := bid.direction:
            trump: Suit | None = scorer.ask_trump(f"Which suit does {name} name?")
        else:
            trump, ways = scorer.tell_trump(None), {it: it.capitalize() for it in DIRECTIONS}
            direction = scorer.choice("direction", "Played:", f"Which way does {name} play?", ways)
        books = scorer.number(
            "books",
            f"{scorer.name(side)} took",
            f"How many books did {scorer.name(side)} take?",
            range(int(rules.kitty), BOOKS + 1),
            f"They need {bid.books}{', counting the kitty' * rules.kitty}.",
        )
        game = self.scored(dealer, bidder, bid, books, trump, direction)
        line = game.sheet[-1]
        for each, took in line.tricks.items():
            scorer.write(each, line.after[each], f"took {took}", ringed=each == side and line.made)
        outcome = "made a Boston" if line.boston else "made it" if line.made else "was set"
        scorer.remarks.append(f"{name} bid {bid.label}, and {outcome}.")
        return game

    def _ask_bid(self, name: str, scorer: Scorer) -> Bid:
        """In two taps, since there are up to 21."""
        bids = bids_over(None, self.rules)
        numbers = range(bids[0].number, bids[-1].number + 1)
        number = scorer.number("bid", f"{name} bid", f"How many did {name} bid?", numbers)
        kinds = {it.direction or "no trump": it for it in bids if it.number == number}
        text = f"{number} uptown, downtown or no trump?"
        return kinds[scorer.choice("kind", "Bid:", text, {it: it.capitalize() for it in kinds})]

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
        points, theirs = self.rules.gains(bid.points(books, self.rules))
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
