"""The table as a player of Contract Whist sees it: above all, how many tricks are still wanted."""

from functools import cached_property

from whist.games.cards import AnyCard
from whist.games.contract.players.counting import Count, counted
from whist.games.contract.view import View
from whist.games.reasons import Reading
from whist.games.reasons.claims import Claim, Phrasebook

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)
_MISSED = {
    "tricks": ("over-bid", "out-of-reach"),
    "exact": ("over-for-nothing", "short-for-nothing"),
    "difference": ("over-at-a-cost", "short-at-a-cost"),
}


class ContractReading(Reading):
    book = Phrasebook("whist.games.reasons", "whist.games.contract")

    view: View

    @cached_property
    def need(self) -> int:
        return self.view.needs(self.view.seat)

    @cached_property
    def wanted(self) -> int:
        """The tricks to play for. Below none, it has too many and more would do no harm."""
        return max(self.need, 0) if self.view.rules.scoring == "difference" else self.need

    @cached_property
    def count(self) -> Count:
        return Count(self.view, self.view.played)

    @cached_property
    def counts(self) -> tuple[int, int]:
        """The tricks to bid for: by the hand alone, and heeding the bids so far."""
        return round(counted(self.view, heeding=False)), round(counted(self.view))

    @property
    def has_missed(self) -> bool:
        """Whether the bid is beyond making, with too many tricks or too few left to win."""
        return not 0 <= self.need <= len(self.hand) - (not self.winners)

    @property
    def can_only_spoil(self) -> bool:
        """Whether its own score is settled, whatever it takes."""
        return self.has_missed and self.view.rules.scoring == "exact"

    @property
    def takes_what_it_can(self) -> bool:
        """Whether the bid is lost, but each trick is still a gain."""
        return self.has_missed and self.wanted != 0 and not self.can_only_spoil

    @property
    def may_take_too_many(self) -> bool:
        return 0 <= self.wanted < len(self.hand)

    @cached_property
    def top_trumps(self) -> list[AnyCard]:
        """Each is sure to win a later trick."""
        return [card for card in self.trumps if self.is_master(card)]

    @cached_property
    def has_spare(self) -> bool:
        """Whether the hand counts more tricks than it needs."""
        return self.may_take_too_many and self.count.tricks() > self.wanted

    def aim(self, card: AnyCard) -> Claim:
        if self.has_missed:
            too_many, too_few = _MISSED[self.view.rules.scoring]
            return self.claim(too_many if self.need < 0 else too_few, card)
        if self.need == 0:
            return self.claim("has-bid" if self.view.bids[self.view.seat] else "bid-none", card)
        if self.need == len(self.hand):
            return self.claim("needs-all", card)
        return self.claim("needs", card, tricks=tricks_in_words(self.need))

    @cached_property
    def lead(self) -> int:
        """Its score less the best of the others', before this hand."""
        score = self.view.standing["score"] if self.view.standing else {}
        others = (points for seat, points in score.items() if seat != self.view.seat)
        return score.get(self.view.seat, 0) - max(others, default=0)

    def for_the_game(self) -> list[Claim]:
        """For a move that is made to win the game, and not for the hand's points."""
        if self.view.hands_to_come is None:
            return []
        left = self.view.hands_to_come + 1
        when = "in the last hand" if left == 1 else f"with {left} hands to play"
        id = "game-ahead" if self.lead > 0 else "game-behind" if self.lead else "game-level"
        points = f"{abs(self.lead)} point{'s' * (abs(self.lead) != 1)}"
        return [self.book.claim(id, points=points, when=when)]

    def duty(self, card: AnyCard) -> list[Claim]:
        """Where the rules leave no choice but to trump."""
        is_forced = self.is_ruff(card) and len(self.cards) < len(self.hand)
        return [self.claim("must-trump", card)] if is_forced else []


def tricks_in_words(tricks: int) -> str:
    return f"{_NUMBERS[tricks]} trick{'' if tricks == 1 else 's'}"


def listed(cards: list[AnyCard]) -> str:
    *others, last = [f"the {card.label}" for card in cards]
    return f"{', '.join(others)} and {last}" if others else last
