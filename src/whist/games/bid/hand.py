"""A hand of Bid Whist: the bids, the naming, the kitty, the discards and the play."""

from dataclasses import dataclass
from typing import Any, ClassVar, cast

from whist.games.bid import refusals
from whist.games.bid.bids import DIRECTIONS, PASS, Bid, Direction, bids_over, highest
from whist.games.bid.house_rules import Rules
from whist.games.bid.view import Contract, Facts, Stage, View, stage_after
from whist.games.cards import AnyCard, Joker, in_order, parse_card
from whist.games.deal import Deal
from whist.games.hand import Hand as AnyHand
from whist.games.moves import Move, choice_of
from whist.games.seats import COMPASS, Seat, Side, clockwise_after, side_of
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
        if deal.trump or deal.turned:
            raise InvalidDeal("A deal of Bid Whist has no trump: the bidder names it.")

    @property
    def stage(self) -> Stage:
        return stage_after(len(self.history), self.rules)

    @property
    def bids(self) -> dict[Seat, Move]:
        """What each seat has said, in order."""
        return dict(zip(clockwise_after(self.deal.dealer, COMPASS), self.history, strict=False))

    @property
    def high_bid(self) -> tuple[Seat, Bid] | None:
        """Who holds the bid so far, and with what."""
        return highest(self.bids.items())

    def points(self, side: Side) -> int:
        """What it gained on the other side, so that setting a bid counts for the defenders."""
        assert self.high_bid, "A finished hand was bid."
        bidders, bid = side_of(self.high_bid[0]), self.high_bid[1]
        gained = bid.points(self.tricks_won[bidders], self.rules)
        return gained if side == bidders else -gained

    def _moves_of(self, seat: Seat) -> tuple[Move, ...]:
        if self.direction and len(self.discards) == self.rules.kitty_size:
            return self.trick.legal_cards(self.holdings[seat])
        if self.direction:
            return tuple([f"discard:{card}" for card in self._may_discard(self.holdings[seat])])
        high = self.high_bid
        if self.stage == "bidding":
            bids = tuple([bid.move for bid in bids_over(high and high[1], self.rules)])
            return (PASS, *bids) if high or seat != self.deal.dealer else bids
        if high and high[1].no_trump:
            return tuple(f"direction:{direction}" for direction in DIRECTIONS)
        return tuple(f"trump:{suit}" for suit in Suit)

    def _may_discard(self, held: tuple[AnyCard, ...]) -> tuple[AnyCard, ...]:
        """The order is free, so jokers that must go are insisted on only at the last moment."""
        jokers = tuple(card for card in held if isinstance(card, Joker) and self.trick.must_trump)
        return jokers if len(jokers) + len(self.discards) == self.rules.kitty_size else held

    def view(self, seat: Seat) -> View:
        return cast(View, super().view(seat))

    def follower(self) -> Seat | None:
        is_bidding = self.stage == "bidding" and self.turn != self.deal.dealer
        return super().follower() if is_bidding or self.stage == "playing" else None

    def _may_play_out(self, seat: Seat) -> bool:
        return self.stage == "playing"

    def _open(self) -> None:
        _check_cards(self.deal, self.rules)
        # That no trump has been named yet is not to play at no trump.
        self._set(trick=Trick(Ranking()))
        kitty = self.rules.kitty_size
        facts = Facts(bids={}, high_bidder=None, contract=None, kitty=kitty, to_discard=0)
        self._tell_deal(self._next_with_cards(self.deal.dealer), facts=facts)

    def _refusal(self, seat: Seat, move: Move) -> IllegalPlay:
        return refusals.refusal(self.view(seat), move) or super()._refusal(seat, move)

    def _make(self, seat: Seat, move: Move) -> None:
        match stage_after(len(self.history) - 1, self.rules):
            case "bidding":
                self._speak(seat, move)
            case "naming":
                self._name(seat, move)
                if self.rules.kitty:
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
        trick = self.rules.first_trick(trump, downtown=direction == "downtown")
        self._set(direction=direction, trick=trick)
        facts: Facts = {"contract": self._contract()}
        if trick.must_trump:
            facts["jokers_must_go"] = True
        turn = None if self.rules.kitty else seat
        self._tell("named", turn, seat=seat, move=move, trump=trump, facts=facts)

    def _take_kitty(self, seat: Seat) -> None:
        kitty = in_order(self.deal.rest)
        cards = in_order((*self.holdings[seat], *kitty))
        sported = {"cards": kitty} if self.trump and self.rules.sport_kitty else {}
        facts: Facts = {"kitty": 0, "to_discard": len(kitty)}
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
        facts: Facts = {"to_discard": self.rules.kitty_size - len(self.discards)}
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


def _check_cards(deal: Deal, rules: Rules) -> None:
    each, kitty = rules.cards_each, rules.kitty_size
    if any(len(cards) != each for cards in deal.hands) or len(deal.rest) != kitty:
        rest = f"{kitty} to the kitty" if kitty else "no kitty"
        raise InvalidDeal(f"Under these rules, Bid Whist is dealt {each} cards each, and {rest}.")
    if strays := set(deal.rest).union(*deal.hands).difference(rules.pack):
        raise InvalidDeal(f"Under these rules there is no {min(strays).label}.")
