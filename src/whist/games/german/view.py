"""What one player of German Whist may know."""

from collections.abc import Iterable
from functools import cached_property
from typing import cast

from typing_extensions import TypedDict

from whist.games import view
from whist.games.cards import AnyCard
from whist.games.german.deal import CARDS_EACH
from whist.games.seats import Seat, clockwise_after
from whist.games.timeline import Step
from whist.rules import Card, Suit, arrange

_SUITS = frozenset(Suit)


class Facts(TypedDict, total=False):
    stock: int
    """The cards left in the stock, the face-up one among them."""
    counting: bool
    """Whether the stock is gone, so that tricks count."""


class View(view.View):
    @cached_property
    def opponent(self) -> Seat:
        return clockwise_after(self.seat, self.rules.seats)[0]

    @property
    def stock(self) -> int:
        return 2 * max(CARDS_EACH - len(self.tricks), 0)

    @property
    def counting(self) -> bool:
        return not self.stock

    @cached_property
    def face_up(self) -> Card | None:
        """The card that this trick is played for."""
        card = next(step["face_up"] for step in reversed(self.timeline) if "face_up" in step)
        return Card(card) if card else None

    @cached_property
    def known(self) -> tuple[Card, ...]:
        """The cards that the opponent is sure to hold: all of them, once the stock is gone."""
        drawn = (step["card"] for step in self._opponents_draws if "card" in step)
        cards = {*(self.unseen if self.counting else ()), *drawn}.difference(self.played)
        return arrange(cast(set[Card], cards))

    @cached_property
    def _opponents_draws(self) -> list[Step]:
        opponent = self.opponent
        return [it for it in self.timeline if it["type"] == "drew" and it["seat"] == opponent]

    @cached_property
    def outstanding(self) -> tuple[AnyCard, ...]:
        return self.known if self.counting else (*self.unseen, *self.known)

    @cached_property
    def blind_cards(self) -> tuple[frozenset[Suit], ...]:
        """For each card that came to the opponent unseen and is still held, what it cannot be.

        A player who fails to follow suit may draw the suit again, so only the cards held at that
        time are marked. The oldest come first, and each is barred from all that later ones are.
        """
        blind: list[frozenset[Suit]] = [frozenset()] * CARDS_EACH
        shown, draws = set(), iter(self._opponents_draws)
        for trick in (*self.tricks, self.trick):
            for seat, card in trick.plays:
                if seat == self.opponent:
                    suit, led = cast(Card, card).suit, trick.suit_led
                    if led and suit is not led:
                        blind = [barred | {led} for barred in blind]
                    if card not in shown:
                        blind.remove(next(barred for barred in blind if suit not in barred))
            if draw := next(draws, None):
                shown.add(draw.get("card"))
                blind += [] if "card" in draw else [frozenset()]
        return tuple(blind)

    def voids(self, seat: Seat) -> frozenset[Suit]:
        """The suits of which a seat is sure to hold none now."""
        if seat == self.seat:
            return _SUITS - _suits_in(self.hand)
        barred_from_all = _SUITS.intersection(*set(self.blind_cards))
        return (barred_from_all | (_SUITS - _suits_in(self.unseen))) - _suits_in(self.known)


def _suits_in(cards: Iterable[AnyCard]) -> set[Suit]:
    return {card.suit for card in cast(Iterable[Card], cards)}
