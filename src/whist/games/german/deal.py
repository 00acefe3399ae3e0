"""Two hands and the stock."""

from dataclasses import dataclass
from typing import Self

from whist.games import deal
from whist.games.cards import Joker
from whist.games.seats import Seat, numbered
from whist.rules import PACK, Card, InvalidDeal

CARDS_EACH = 13


@dataclass(frozen=True)
class Deal(deal.Deal):
    """`rest` is the stock. Its top card gives `turned` and `trump`, which may be left out."""

    def __post_init__(self) -> None:
        super().__post_init__()
        sizes = [len(cards) for cards in (*self.hands, self.rest)]
        if sizes != [CARDS_EACH, CARDS_EACH, 2 * CARDS_EACH]:
            raise InvalidDeal("German Whist has two hands of 13 cards, and a stock of 26.")
        if any(joker in cards for cards in (*self.hands, self.rest) for joker in Joker):
            raise InvalidDeal("German Whist is played without jokers.")
        top = Card(self.rest[0])
        if self.turned not in (None, top) or self.trump not in (None, top.suit):
            raise InvalidDeal(f"The {top.label} tops the stock, so it is turned for trump.")
        self._settle(turned=top, trump=top.suit)

    @classmethod
    def from_number(cls, number: int, dealer: Seat) -> Self:
        hands, stock = deal.deal_out(PACK, number, dict.fromkeys(numbered(2), CARDS_EACH))
        return cls(hands, dealer, rest=stock)
