"""A hand of Contract Whist: one round of bids, and then the tricks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import ClassVar, cast

from whist.games.cards import card_of
from whist.games.contract.house_rules import MOST_CARDS, Rules
from whist.games.contract.view import Facts, View
from whist.games.deal import Deal
from whist.games.errors import IllegalMove
from whist.games.hand import Hand as AnyHand
from whist.games.moves import Move, choice_of, kind_of
from whist.games.seats import Seat, Side
from whist.rules import PACK, IllegalPlay, InvalidDeal


def bid_of(tricks: int) -> Move:
    return f"bid:{tricks}"


BIDS = tuple(map(bid_of, range(MOST_CARDS + 1)))


@dataclass(frozen=True, repr=False)
class Hand(AnyHand):
    view_type: ClassVar[type[View]] = View

    rules: Rules
    bids: Mapping[Seat, int] = field(default_factory=dict)

    @property
    def cards(self) -> int:
        """How many each player was dealt."""
        return len(self.deal.hands[0])

    @property
    def is_bidding(self) -> bool:
        return len(self.bids) < self.rules.players

    @property
    def barred(self) -> int | None:
        """The bid that would let everyone be right, while it is the dealer's turn to bid."""
        return self.rules.barred(self.cards, self.bids.values())

    def points(self, side: Side) -> int:
        return self.rules.points(self.bids[side], self.tricks_won[side])

    def _moves_of(self, seat: Seat) -> tuple[Move, ...]:
        if len(self.bids) == self.rules.players:
            return self.trick.legal_cards(self.holdings[seat])
        bids, barred = BIDS[: self.cards + 1], self.barred
        return bids if barred is None else bids[:barred] + bids[barred + 1 :]

    def view(self, seat: Seat) -> View:
        return cast(View, super().view(seat))

    def _may_play_out(self, seat: Seat) -> bool:
        return not self.is_bidding

    def _any_order(self) -> bool:
        """A player may want to lose a trick, to keep to their bid or to spoil another's."""
        return True

    def _open(self) -> None:
        _check(self.rules, self.deal)
        hands = len(self.rules.hand_sizes)
        facts = Facts(cards=self.cards, hands=hands, bids={}, total=0, barred=None)
        self._tell_deal(self._next_with_cards(self.deal.dealer), facts=facts)

    def _make(self, seat: Seat, move: Move) -> None:
        bids = {**self.bids, seat: int(choice_of(move))}
        self._set(bids=bids)
        facts = Facts(bids=dict(bids), total=sum(bids.values()), barred=self.barred)
        self._tell("bid", self._next_in_trick(seat), seat=seat, move=move, facts=facts)

    def _refusal(self, seat: Seat, move: Move) -> IllegalPlay:
        if not self.is_bidding:
            if kind_of(move) == "bid":
                return IllegalMove("The bidding is over: it is time to play a card.")
            return self._must_trump(seat, move) or super()._refusal(seat, move)
        if card_of(move):
            return IllegalMove("Everyone bids before the first card is played.")
        if self.barred is not None and move == bid_of(self.barred):
            return IllegalMove(
                f"As dealer you may not bid {self.barred}: the bids would add up to "
                f"{self.cards}, the number of tricks, and someone must miss."
            )
        return IllegalMove(f"Bid the number of tricks that you will take, from 0 to {self.cards}.")

    def _must_trump(self, seat: Seat, move: Move) -> IllegalPlay | None:
        """The refusal of a card that only `must_trump` forbids."""
        led, held = self.trick.suit_led, self.holdings[seat]
        if led and move in held and not self.trick.ranking.best_first(led, held):
            return IllegalMove(f"You have no {led.label}, so you must play a trump.")
        return None


def _check(rules: Rules, deal: Deal) -> None:
    sizes = {len(cards) for cards in deal.hands}
    if len(sizes) != 1 or not 1 <= min(sizes) <= rules.cards:
        raise InvalidDeal(f"Every player is dealt the same number of cards, 1 to {rules.cards}.")
    if strays := {*chain(deal.rest, *deal.hands)}.difference(rules.pack):
        if not strays.issubset(PACK):
            raise InvalidDeal("Contract Whist is played without jokers.")
        raise InvalidDeal(f"The short pack has no {min(strays).label}.")
    if not rules.turns_a_card(min(sizes)):
        if deal.turned:
            raise InvalidDeal("Under these rules no card is turned up for trump.")
        if deal.trump not in rules.fixed_trumps:
            raise InvalidDeal(
                f"Under these rules the hand has {'no' if deal.trump else 'a'} trump."
            )
    elif deal.turned is None or deal.rest[:1] != (deal.turned,):
        raise InvalidDeal("The first of the undealt cards must be turned up for trump.")
    elif deal.turned[0] != deal.trump:
        raise InvalidDeal(f"The turned card, the {deal.turned.label}, is not a trump.")
