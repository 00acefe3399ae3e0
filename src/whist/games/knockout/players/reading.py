"""A position in Knock-out Whist, as the seat whose turn it is can work it out."""

from functools import cached_property
from typing import ClassVar

from whist.games.cards import AnyCard
from whist.games.knockout.hand import KNOCK
from whist.games.knockout.view import View
from whist.games.reasons import Reading
from whist.games.reasons.claims import Claim, Phrasebook
from whist.games.seats import Seat


class KnockoutReading(Reading):
    book: ClassVar[Phrasebook] = Phrasebook("whist.games.reasons", "whist.games.knockout")
    view: View

    def __init__(self, view: View) -> None:
        view.check_turn()
        super().__init__(view)

    @property
    def may_knock(self) -> bool:
        return KNOCK in self.view.moves

    @property
    def is_safe(self) -> bool:
        return self.view.tricks_won[self.view.seat] > 0

    @cached_property
    def holders(self) -> list[Seat]:
        """The others who still have cards."""
        view = self.view
        return [seat for seat in view.rules.seats if seat != view.seat and view.cards_left[seat]]

    @cached_property
    def may_have_trumps(self) -> list[Seat]:
        if not any(map(self.is_trump, self.out)):
            return []
        return [seat for seat in self.holders if self.view.trump not in self.voids[seat]]

    @cached_property
    def side_cards(self) -> list[AnyCard]:
        return [card for card in self.hand if self.is_side(card)]

    def higher(self, card: AnyCard) -> list[AnyCard]:
        """The cards of its suit that might yet be played over it."""
        return [other for other in self.threats(card) if self.suit_of(other) is self.suit_of(card)]

    def meets_a_void(self, card: AnyCard) -> bool:
        """Whether someone to come has shown out of its suit, and may have a trump."""
        ruffers = set(self.to_come).intersection(self.may_have_trumps)
        return any(self.suit_of(card) in self.voids[seat] for seat in ruffers)

    def is_highest(self, card: AnyCard, cards: list[AnyCard]) -> bool:
        return card in cards and self.worth(card) == self.worth(cards[-1])

    def no_choice(self, card: AnyCard) -> list[Claim]:
        if self.may_knock:
            return []
        if not self.holders and not self.best and len(self.hand) > 1:
            return [self.claim("alone", card)]
        return super().no_choice(card)

    def plainly(self, card: AnyCard) -> list[Claim]:
        """With what the card does for later tricks, where there is something to say."""
        if self.best is None:
            return self._lead_plainly(card)
        claims = super().plainly(card)
        if card in self.losers and self.winners and self.threats(self.winners[0]):
            claims.append(self.claim("might-be-beaten", card))
        elif self.is_ruff(card) and len(self.threats(card)) < len(self.threats(self.trumps[0])):
            claims.append(self.claim("ruffs-high", card))
        void = self.first_true(card, "makes-void") if self.is_discard(card) else []
        return [*claims, *self.safety(card), *void]

    def _lead_plainly(self, card: AnyCard) -> list[Claim]:
        if self.is_trump(card):
            return [self.claim("leads-trump", card)]
        is_low = self.worth(card) < self.worth(self.side_cards[-1])
        keeps = [self.claim("keeps-higher", card)] if is_low else super().plainly(card)
        return self.first_true(card, "makes-void") or keeps

    def safety(self, card: AnyCard) -> list[Claim]:
        """What a first trick means, if this card is sure to be one."""
        if self.is_safe or not self.is_sure(card):
            return []
        return [self.claim("back-in" if self.view.seat in self.view.dogs else "safe", card)]
