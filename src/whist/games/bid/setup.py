"""Setting up a position of Bid Whist.

An ending's terms are the `bidder`, the number that was `bid`, and the `direction`.
"""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import cast

from whist.games import hand as hands
from whist.games.bid.bids import BOOKS, DIRECTIONS, PASS, Bid, Direction
from whist.games.bid.hand import Hand
from whist.games.bid.house_rules import Rules
from whist.games.deal import Deal
from whist.games.moves import Move
from whist.games.positions import endings, setup
from whist.games.positions.position import ImpossiblePosition, Position
from whist.games.seats import COMPASS, Seat, side_of
from whist.games.tricks import Ranking
from whist.rules import IllegalPlay

_HIGHEST_BID = 7


class Setup(setup.Setup):
    rest_name, longest_ending = "kitty", 11

    def cards_each(self, position: Position) -> int:
        return cast(Rules, position.rules).cards_each

    def needs_trump(self, terms: Mapping[str, str]) -> bool:
        return False

    def terms_of_ending(self, hand: hands.Hand) -> dict[str, str]:
        contract = hand.view(hand.deal.dealer).facts["contract"]
        terms = {"bidder": contract["seat"], "bid": str(contract["number"])}
        return super().terms_of_ending(hand) | terms | {"direction": contract["direction"]}

    def lead_up_to(self, ending: Position, leader: Seat, rng: Random) -> Hand:
        """The bidder deals, and puts the whole kitty away again."""
        rules, (bidder, number, direction) = cast(Rules, ending.rules), _contract(ending)
        left = len(ending.hands[leader])
        ending = replace(
            ending, terms={"tricks": _in_the_balance(bidder, number, leader, left), **ending.terms}
        )
        books = endings.tricks_taken(ending, BOOKS - left, leader)
        if rules.kitty and side_of(bidder) not in books:
            raise ImpossiblePosition("The bidders have at least one book: their discards.")
        if rules.kitty:
            books.remove(side_of(bidder))
        ranking = Ranking(ending.trump, downtown=direction == "downtown")
        tricks, kitty = endings.earlier_tricks(ending, leader, ranking, books, rng, bidder)
        naming = f"trump:{ending.trump}" if ending.trump else f"direction:{direction}"
        bid = Bid(number, direction if ending.trump else None)
        before: list[Move] = [
            PASS,
            PASS,
            PASS,
            bid.move,
            naming,
            *(f"discard:{it}" for it in kitty),
        ]
        deal = Deal(endings.as_dealt(ending, tricks), bidder, rest=tuple(kitty))
        try:
            return Hand.start(rules, deal, [*before, *endings.cards_of(tricks)])
        except IllegalPlay:
            raise ImpossiblePosition("Under these rules, no play leads to this ending.") from None


def _in_the_balance(bidder: Seat, number: int, leader: Seat, left: int) -> str:
    """North and South's books, such that the bidders need about half of those that are left."""
    taken, has_led = BOOKS - left, side_of(leader) == side_of(bidder)
    bidders = min(
        max(Bid(number, None).books - (left + 1) // 2, 1 + has_led), taken - (not has_led)
    )
    return str(bidders if bidder in "NS" else taken - bidders)


def _contract(ending: Position) -> tuple[Seat, int, Direction]:
    terms, least = ending.terms, cast(Rules, ending.rules).least_bid
    if terms.get("bidder") not in COMPASS or terms.get("direction") not in DIRECTIONS:
        raise ImpossiblePosition("Say who won the bid, and whether it is uptown or downtown.")
    if terms.get("bid") not in [*map(str, range(least, _HIGHEST_BID + 1))]:
        raise ImpossiblePosition(f"The bid is a number from {least} to {_HIGHEST_BID}.")
    return terms["bidder"], int(terms["bid"]), cast(Direction, terms["direction"])
