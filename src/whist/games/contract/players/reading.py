"""The table as a player of Contract Whist sees it: above all, how many tricks are still wanted."""

from functools import cached_property

from whist.games.cards import AnyCard
from whist.games.contract.players.counting import Count, counted, own_hand
from whist.games.contract.view import View
from whist.games.reasons import Reading
from whist.games.reasons.claims import Claim, Phrasebook

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)


class ContractReading(Reading):
    book = Phrasebook("whist.games.reasons", "whist.games.contract")

    view: View

    @cached_property
    def need(self) -> int:
        return self.view.needs(self.view.seat)

    @cached_property
    def counts(self) -> tuple[int, int]:
        """The tricks to bid for: by the hand alone, and heeding the bids so far."""
        return round(counted(self.view, heeding=False)), round(counted(self.view))

    @property
    def has_missed(self) -> bool:
        """Whether the bid is beyond making, with too many tricks or too few left to win."""
        return not 0 <= self.need <= len(self.hand) - (not self.winners)

    @property
    def may_take_too_many(self) -> bool:
        return 0 <= self.need < len(self.hand)

    @cached_property
    def top_trumps(self) -> list[AnyCard]:
        """Each is sure to win a later trick."""
        return [card for card in self.trumps if self.is_master(card)]

    @cached_property
    def has_spare(self) -> bool:
        """Whether the hand counts more tricks than it needs."""
        tricks = Count(self.view, self.view.played).tricks(own_hand(self.view), len(self.hand))
        return self.may_take_too_many and bool(tricks[0] > self.need)

    def aim(self, card: AnyCard) -> Claim:
        if self.has_missed:
            return self.claim("over-bid" if self.need < 0 else "out-of-reach", card)
        if self.need == 0:
            return self.claim("has-bid" if self.view.bids[self.view.seat] else "bid-none", card)
        if self.need == len(self.hand):
            return self.claim("needs-all", card)
        return self.claim("needs", card, tricks=tricks_in_words(self.need))


def tricks_in_words(tricks: int) -> str:
    return f"{_NUMBERS[tricks]} trick{'' if tricks == 1 else 's'}"


def listed(cards: list[AnyCard]) -> str:
    *others, last = [f"the {card.label}" for card in cards]
    return f"{', '.join(others)} and {last}" if others else last
