"""A hand of Bid Whist: the bids, the naming, the kitty, the discards and twelve books."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self, cast

from whist.games import house_rules
from whist.games.bid import refusals
from whist.games.bid.bids import DEALT, DIRECTIONS, KITTY, PASS, Bid, Direction, bids_over, highest
from whist.games.bid.facts import Contract, Facts
from whist.games.bid.house_rules import Rules
from whist.games.bid.view import Stage, View, stage_after
from whist.games.cards import AnyCard, in_order, parse_card
from whist.games.deal import Deal
from whist.games.moves import Move, choice_of
from whist.games.seats import COMPASS, Seat, clockwise_after, side_of
from whist.games.trick_play import TrickHand
from whist.games.tricks import Ranking, Trick
from whist.rules import IllegalPlay, InvalidDeal, Suit


@dataclass(frozen=True, repr=False)
class Hand(TrickHand):
    view_type: ClassVar[type[View]] = View

    rules: Rules
    direction: Direction | None = None
    """None until the trump, or at no trump the direction, is named."""
    discards: tuple[AnyCard, ...] = ()

    @classmethod
    def dealt(cls, rules: house_rules.Rules, deal: Deal) -> Self:
        if any(len(cards) != DEALT for cards in deal.hands) or len(deal.rest) != KITTY:
            raise InvalidDeal("Bid Whist is dealt twelve cards each, and six to the kitty.")
        if deal.trump or deal.turned:
            raise InvalidDeal("A deal of Bid Whist has no trump: the bidder names it.")
        return super().dealt(rules, deal)

    @property
    def stage(self) -> Stage:
        return stage_after(len(self.history))

    @property
    def bids(self) -> dict[Seat, Move]:
        """What each seat has said, in order."""
        return dict(zip(clockwise_after(self.deal.dealer, COMPASS), self.history, strict=False))

    @property
    def high_bid(self) -> tuple[Seat, Bid] | None:
        """Who holds the bid so far, and with what."""
        return highest(self.bids.items())

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.turn is None or self.stage == "playing":
            return super().moves
        if self.stage == "discarding":
            return tuple(f"discard:{card}" for card in self.holdings[self.turn])
        high = self.high_bid
        if self.stage == "bidding":
            bids = tuple(bid.move for bid in bids_over(high and high[1], self.rules))
            return (PASS, *bids) if high or self.turn != self.deal.dealer else bids
        if high and high[1].no_trump:
            return tuple(f"direction:{direction}" for direction in DIRECTIONS)
        return tuple(f"trump:{suit}" for suit in Suit)

    def view(self, seat: Seat) -> View:
        return cast(View, super().view(seat))

    def follower(self) -> Seat | None:
        if self.turn and self.stage == "bidding" and self.turn != self.deal.dealer:
            return self._next_with_cards(self.turn)
        return self._next_in_trick(self.turn) if self.turn and self.stage == "playing" else None

    def _may_play_out(self, seat: Seat) -> bool:
        return self.stage == "playing"

    def _hidden(self, view: View) -> Iterable[AnyCard]:
        gone = {*view.hand, *view.discards, *view.played}
        return (*view.unseen, *(card for card in view.kitty if card not in gone))

    def _opened(self) -> Self:
        facts = Facts(bids={}, high_bidder=None, contract=None, kitty=KITTY, to_discard=0)
        return self._tell_deal(self._next_with_cards(self.deal.dealer), facts=facts)

    def _refusal(self, seat: Seat, move: Move) -> IllegalPlay:
        return refusals.refusal(self.view(seat), move) or super()._refusal(seat, move)

    def _after(self, seat: Seat, move: Move) -> Self:
        match stage_after(len(self.history) - 1):
            case "bidding":
                return self._spoken(seat, move)
            case "naming":
                return self._named(seat, move)._kitty_taken(seat)
            case "discarding":
                return self._discarded(seat, move)
        return super()._after(seat, move)

    def _spoken(self, seat: Seat, move: Move) -> Self:
        high = self.high_bid
        facts: Facts = {"bids": self.bids, "high_bidder": high[0] if high else None}
        turn = self._next_with_cards(seat)
        if seat == self.deal.dealer:
            facts["contract"] = contract = self._contract()
            turn = contract["seat"]
        return self._tell("bid", turn, seat=seat, move=move, facts=facts)

    def _contract(self) -> Contract:
        assert self.high_bid, "The dealer may not be the fourth to pass."
        seat, bid = self.high_bid
        return Contract(
            seat=seat,
            number=bid.number,
            books=bid.books,
            direction=bid.direction or self.direction,
            no_trump=bid.no_trump,
        )

    def _named(self, seat: Seat, move: Move) -> Self:
        bid_direction = self._contract()["direction"]
        trump = Suit(choice_of(move)) if bid_direction else None
        direction = bid_direction or cast(Direction, choice_of(move))
        trick = Trick(Ranking(trump, downtown=direction == "downtown"))
        hand = replace(self, direction=direction, trick=trick)
        facts: Facts = {"contract": hand._contract()}
        return hand._tell("named", None, seat=seat, move=move, trump=trump, facts=facts)

    def _kitty_taken(self, seat: Seat) -> Self:
        kitty = in_order(self.deal.rest)
        cards = in_order((*self.holdings[seat], *kitty))
        sported = {"cards": kitty} if self.trump and self.rules.sport_kitty else {}
        facts: Facts = {"kitty": 0, "to_discard": KITTY}
        return self._holding(seat, cards)._tell(
            "kitty",
            seat,
            {seat: {"gains": kitty}},
            seat=seat,
            held={seat: len(cards)},
            facts=facts,
            **sported,
        )

    def _discarded(self, seat: Seat, move: Move) -> Self:
        card = parse_card(choice_of(move))
        left = tuple(other for other in self.holdings[seat] if other is not card)
        hand = replace(self._holding(seat, left), discards=(*self.discards, card))
        facts: Facts = {"to_discard": KITTY - len(hand.discards)}
        first_book: dict[str, Any] = {}
        if not facts["to_discard"]:
            hand = replace(hand, tricks_won={**self.tricks_won, side_of(seat): 1})
            first_book = {"side": side_of(seat), "tricks": hand.tricks_won}
        return hand._tell(
            "discarded",
            seat,
            {seat: {"move": move, "card": card}},
            seat=seat,
            move="discard",
            held={seat: len(left)},
            facts=facts,
            **first_book,
        )
