"""A position in German Whist, as the seat whose turn it is can work it out."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from whist.games.cards import AnyCard
from whist.games.equals import runs_of_equals
from whist.games.german.view import View
from whist.games.reasons import Reading
from whist.games.reasons.claims import Claim, Phrasebook
from whist.rules import Card, Suit


class GermanReading(Reading):
    book: ClassVar[Phrasebook] = Phrasebook("whist.games.reasons", "whist.games.german")
    view: View

    def __init__(self, view: View) -> None:
        view.check_turn()
        super().__init__(view)

    @property
    def prize(self) -> Card:
        """The face-up card."""
        assert self.view.face_up, "There is no prize once the stock is gone."
        return self.view.face_up

    @cached_property
    def runs(self) -> list[list[AnyCard]]:
        """The face-up card parts equals, since it may go to the other hand."""
        face_up = self.view.face_up
        return runs_of_equals(self.view, [*self.out, face_up] if face_up else self.out)

    def rank(self, card: AnyCard) -> int:
        return self.view.ranking.power(card)

    def theirs(self, suit: Suit | None) -> list[Card]:
        """Those that the opponent is known to hold."""
        return [card for card in self.view.known if card.suit is suit]

    def threats(self, card: AnyCard) -> list[AnyCard]:
        """Someone who is known to hold the suit cannot ruff it."""
        suit, threats = self.suit_of(card), super().threats(card)
        must_follow = self.theirs(suit)
        return [each for each in threats if self.suit_of(each) is suit] if must_follow else threats

    def known_beaters(self, card: AnyCard) -> list[Card]:
        """The higher cards of its suit that the opponent is known to hold, the lowest last."""
        return [each for each in self.theirs(self.suit_of(card)) if each.rank > self.rank(card)]

    def is_cheapest(self, card: AnyCard, cards: Sequence[AnyCard]) -> bool:
        return card in cards and self.worth(card) == self.worth(cards[0])

    def claim(self, id: str, card: AnyCard, **about: object) -> Claim:
        return super().claim(id, card, prize=self.view.face_up, **about)
