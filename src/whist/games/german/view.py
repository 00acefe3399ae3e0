"""What one player of German Whist may know."""

from functools import cached_property

from typing_extensions import TypedDict

from whist.games import view
from whist.games.german.deal import CARDS_EACH
from whist.games.seats import Seat, clockwise_after
from whist.rules import Card, Suit, arrange


class Facts(TypedDict, total=False):
    stock: int
    """The cards left in the stock, the face-up one among them."""
    counting: bool
    """Whether the stock is gone, so that tricks count."""


class View(view.View):
    @property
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
        cards = set(self.unseen if self.counting else ())
        for step in self.timeline:
            if step.get("seat") == self.opponent and "card" in step:
                (cards.add if step["type"] == "drew" else cards.discard)(step["card"])
        return arrange(map(Card, cards))

    @cached_property
    def blind_cards(self) -> tuple[frozenset[Suit], ...]:
        """For each card that came to the opponent unseen and is still held, what it cannot be.

        A player who fails to follow suit may draw the suit again, so only the cards held at that
        time are marked. The oldest come first, and each is barred from all that later ones are.
        """
        blind: list[frozenset[Suit]] = [frozenset()] * CARDS_EACH
        shown, led = set(), None
        for step in self.timeline:
            theirs = step.get("seat") == self.opponent
            if step["type"] == "drew" and theirs:
                shown.add(step.get("card"))
                blind += [] if "card" in step else [frozenset()]
            elif step["type"] == "played":
                suit = Card(step["card"]).suit
                if theirs and led and suit is not led:
                    blind = [barred | {led} for barred in blind]
                if theirs and step["card"] not in shown:
                    blind.remove(next(barred for barred in blind if suit not in barred))
                led = None if led else suit
        return tuple(blind)

    def voids(self, seat: Seat) -> frozenset[Suit]:
        """The suits of which a seat is sure to hold none now."""
        if seat == self.seat:
            return frozenset(Suit) - {Card(card).suit for card in self.hand}
        unseen = {Card(card).suit for card in self.unseen}
        possible = {suit for barred in self.blind_cards for suit in unseen - barred}
        return frozenset(Suit) - possible - {card.suit for card in self.known}
