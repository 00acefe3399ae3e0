"""A hand of Contract Whist: one round of bids, and then the tricks."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self, cast

from whist.games import house_rules
from whist.games.cards import card_of
from whist.games.contract.house_rules import MOST_CARDS, Rules
from whist.games.contract.view import Facts, View
from whist.games.deal import Deal
from whist.games.errors import IllegalMove
from whist.games.moves import Move, choice_of, kind_of
from whist.games.seats import Seat
from whist.games.trick_play import TrickHand
from whist.rules import PACK, IllegalPlay, InvalidDeal


def bid_of(tricks: int) -> Move:
    return f"bid:{tricks}"


@dataclass(frozen=True, repr=False)
class Hand(TrickHand):
    view_type: ClassVar[type[View]] = View

    rules: Rules
    bids: Mapping[Seat, int] = field(default_factory=dict)

    @classmethod
    def dealt(cls, rules: house_rules.Rules, deal: Deal) -> Self:
        _check(deal)
        return super().dealt(rules, deal)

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
        spare = self.cards - sum(self.bids.values())
        return spare if len(self.bids) == self.rules.players - 1 and spare >= 0 else None

    @property
    def moves(self) -> tuple[Move, ...]:
        if not self.is_bidding:
            return super().moves
        return tuple(bid_of(tricks) for tricks in range(self.cards + 1) if tricks != self.barred)

    def view(self, seat: Seat) -> View:
        return cast(View, super().view(seat))

    def _may_play_out(self, seat: Seat) -> bool:
        return not self.is_bidding

    def _any_order(self) -> bool:
        """A player may want to lose a trick, to keep to their bid or to spoil another's."""
        return True

    def _opened(self) -> Self:
        hands = len(self.rules.hand_sizes)
        facts = Facts(cards=self.cards, hands=hands, bids={}, total=0, barred=None)
        return self._tell_deal(self._next_with_cards(self.deal.dealer), facts=facts)

    def _after(self, seat: Seat, move: Move) -> Self:
        if not self.is_bidding:
            return super()._after(seat, move)
        hand = replace(self, bids={**self.bids, seat: int(choice_of(move))})
        facts = Facts(bids=dict(hand.bids), total=sum(hand.bids.values()), barred=hand.barred)
        return hand._tell("bid", hand._next_with_cards(seat), seat=seat, move=move, facts=facts)

    def _refusal(self, seat: Seat, move: Move) -> IllegalPlay:
        if not self.is_bidding:
            if kind_of(move) == "bid":
                return IllegalMove("The bidding is over: it is time to play a card.")
            return super()._refusal(seat, move)
        if card_of(move):
            return IllegalMove("Everyone bids before the first card is played.")
        if self.barred is not None and move == bid_of(self.barred):
            return IllegalMove(
                f"As dealer you may not bid {self.barred}: the bids would add up to "
                f"{self.cards}, the number of tricks, and someone must miss."
            )
        return IllegalMove(f"Bid the number of tricks that you will take, from 0 to {self.cards}.")


def _check(deal: Deal) -> None:
    sizes = {len(cards) for cards in deal.hands}
    if len(sizes) != 1 or not 1 <= min(sizes) <= MOST_CARDS:
        raise InvalidDeal(f"Every player is dealt the same number of cards, 1 to {MOST_CARDS}.")
    if not {*deal.rest, *(card for cards in deal.hands for card in cards)} <= set(PACK):
        raise InvalidDeal("Contract Whist is played without jokers.")
    if deal.turned is None or deal.rest[:1] != (deal.turned,):
        raise InvalidDeal("The first of the undealt cards must be turned up for trump.")
    if deal.turned[0] != deal.trump:
        raise InvalidDeal(f"The turned card, the {deal.turned.label}, is not a trump.")
