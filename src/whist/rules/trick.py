"""One trick, finished or not."""

from collections.abc import Iterator
from dataclasses import dataclass

from whist.rules.cards import Card, Suit
from whist.rules.seats import Seat


@dataclass(frozen=True, slots=True)
class Trick:
    """Up to four cards, in the order played. Iterating gives ``(seat, card)``."""

    leader: Seat
    trump: Suit | None
    cards: tuple[Card, ...] = ()

    def __iter__(self) -> Iterator[tuple[Seat, Card]]:
        return ((self.leader.clockwise(place), card) for place, card in enumerate(self.cards))

    @property
    def suit_led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == 4

    @property
    def turn(self) -> Seat:
        """Who plays next: to this trick, or once it is complete, to the one after."""
        return self.winner if self.is_complete else self.leader.clockwise(len(self.cards))

    @property
    def winning_card(self) -> Card | None:
        """The best card so far."""
        best = None
        for card in self.cards:
            if best is None or self._beats(card, best):
                best = card
        return best

    @property
    def winner(self) -> Seat:
        """Who holds the trick so far; the leader, until a card is played."""
        best = self.winning_card
        return self.leader if best is None else self.leader.clockwise(self.cards.index(best))

    def would_win(self, card: Card) -> bool:
        """Whether this card beats all that have been played to the trick."""
        best = self.winning_card
        return best is None or self._beats(card, best)

    def legal_cards(self, held: tuple[Card, ...]) -> tuple[Card, ...]:
        """Those of a player's cards that may go to this trick."""
        led = self.suit_led
        return tuple([card for card in held if card.suit is led]) or held

    def add(self, card: Card) -> "Trick":
        return Trick(self.leader, self.trump, (*self.cards, card))

    def _beats(self, card: Card, best: Card) -> bool:
        return card.rank > best.rank if card.suit is best.suit else card.suit is self.trump
