"""A hand of Bid Whist: the bids, the naming, the kitty, the discards and twelve books."""

from dataclasses import dataclass
from typing import Any, ClassVar, cast

from whist.games.bid import refusals
from whist.games.bid.bids import DEALT, DIRECTIONS, KITTY, PASS, Bid, Direction, bids_over, highest
from whist.games.bid.house_rules import Rules
from whist.games.bid.view import Contract, Facts, Stage, View, stage_after
from whist.games.cards import AnyCard, in_order, parse_card
from whist.games.deal import Deal
from whist.games.hand import Hand as AnyHand
from whist.games.moves import Move, choice_of
from whist.games.seats import COMPASS, Seat, clockwise_after, side_of
from whist.games.tricks import Ranking, Trick
from whist.rules import IllegalPlay, InvalidDeal, Suit


@dataclass(frozen=True, repr=False)
class Hand(AnyHand):
    view_type: ClassVar[type[View]] = View

    rules: Rules
    direction: Direction | None = None
    """None until the trump, or at no trump the direction, is named."""
    discards: tuple[AnyCard, ...] = ()

    @classmethod
    def _check(cls, deal: Deal) -> None:
        if any(len(cards) != DEALT for cards in deal.hands) or len(deal.rest) != KITTY:
            raise InvalidDeal("Bid Whist is dealt twelve cards each, and six to the kitty.")
        if deal.trump or deal.turned:
            raise InvalidDeal("A deal of Bid Whist has no trump: the bidder names it.")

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

    def _moves_of(self, seat: Seat) -> tuple[Move, ...]:
        if len(self.discards) == KITTY:
            return self.trick.legal_cards(self.holdings[seat])
        if self.stage == "discarding":
            return tuple([f"discard:{card}" for card in self.holdings[seat]])
        high = self.high_bid
        if self.stage == "bidding":
            bids = tuple([bid.move for bid in bids_over(high and high[1], self.rules)])
            return (PASS, *bids) if high or seat != self.deal.dealer else bids
        if high and high[1].no_trump:
            return tuple(f"direction:{direction}" for direction in DIRECTIONS)
        return tuple(f"trump:{suit}" for suit in Suit)

    def view(self, seat: Seat) -> View:
        return cast(View, super().view(seat))

    def follower(self) -> Seat | None:
        is_bidding = self.stage == "bidding" and self.turn != self.deal.dealer
        return super().follower() if is_bidding or self.stage == "playing" else None

    def _may_play_out(self, seat: Seat) -> bool:
        return self.stage == "playing"

    def _open(self) -> None:
        facts = Facts(bids={}, high_bidder=None, contract=None, kitty=KITTY, to_discard=0)
        self._tell_deal(self._next_with_cards(self.deal.dealer), facts=facts)

    def _refusal(self, seat: Seat, move: Move) -> IllegalPlay:
        return refusals.refusal(self.view(seat), move) or super()._refusal(seat, move)

    def _make(self, seat: Seat, move: Move) -> None:
        match stage_after(len(self.history) - 1):
            case "bidding":
                self._speak(seat, move)
            case "naming":
                self._name(seat, move)
                self._take_kitty(seat)
            case "discarding":
                self._discard(seat, move)

    def _speak(self, seat: Seat, move: Move) -> None:
        high = self.high_bid
        facts: Facts = {"bids": self.bids, "high_bidder": high[0] if high else None}
        turn = self._next_with_cards(seat)
        if seat == self.deal.dealer:
            facts["contract"] = contract = self._contract()
            turn = contract["seat"]
        self._tell("bid", turn, seat=seat, move=move, facts=facts)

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

    def _name(self, seat: Seat, move: Move) -> None:
        bid_direction = self._contract()["direction"]
        trump = Suit(choice_of(move)) if bid_direction else None
        direction = bid_direction or cast(Direction, choice_of(move))
        trick = Trick(Ranking(trump, downtown=direction == "downtown"))
        self._set(direction=direction, trick=trick)
        facts: Facts = {"contract": self._contract()}
        self._tell("named", None, seat=seat, move=move, trump=trump, facts=facts)

    def _take_kitty(self, seat: Seat) -> None:
        kitty = in_order(self.deal.rest)
        cards = in_order((*self.holdings[seat], *kitty))
        sported = {"cards": kitty} if self.trump and self.rules.sport_kitty else {}
        facts: Facts = {"kitty": 0, "to_discard": KITTY}
        self._set(holdings={**self.holdings, seat: cards})
        self._tell(
            "kitty",
            seat,
            {seat: {"gains": kitty}},
            seat=seat,
            held={seat: len(cards)},
            facts=facts,
            **sported,
        )

    def _discard(self, seat: Seat, move: Move) -> None:
        card = parse_card(choice_of(move))
        left = tuple(other for other in self.holdings[seat] if other is not card)
        self._set(holdings={**self.holdings, seat: left}, discards=(*self.discards, card))
        facts: Facts = {"to_discard": KITTY - len(self.discards)}
        first_book: dict[str, Any] = {}
        if not facts["to_discard"]:
            self._set(tricks_won={**self.tricks_won, side_of(seat): 1})
            first_book = {"side": side_of(seat), "tricks": self.tricks_won}
        self._tell(
            "discarded",
            seat,
            {seat: {"move": move, "card": card}},
            seat=seat,
            move="discard",
            held={seat: len(left)},
            facts=facts,
            **first_book,
        )
