"""A trick among any number of seats, under any ranking of the cards."""

from collections.abc import Iterator
from dataclasses import dataclass

from whist.games.cards import AnyCard, Joker
from whist.games.seats import Seat
from whist.rules import Rank, Suit

_JOKERS = {Joker.BIG: 16, Joker.LITTLE: 15}


@dataclass(frozen=True, slots=True)
class Ranking:
    """Which cards beat which."""

    trump: Suit | None = None
    downtown: bool = False
    """The ace is still best, and after it the lower card wins."""

    def suit_of(self, card: AnyCard) -> Suit | None:
        """A joker is a trump, and at no trump belongs to no suit."""
        return self.trump if isinstance(card, Joker) else card.suit

    def power(self, card: AnyCard) -> int:
        """Within a suit, the greater wins: 2 to 14, and then the jokers."""
        if isinstance(card, Joker):
            return _JOKERS[card]
        return 15 - card.rank if self.downtown and card.rank is not Rank.ACE else card.rank

    def worth(self, card: AnyCard) -> tuple[bool, bool, int]:
        """A key that sorts the cheapest first: cards of no suit, side cards, and then trumps."""
        suit = self.suit_of(card)
        return suit is not None, suit is self.trump, self.power(card)

    def beats(self, card: AnyCard, best: AnyCard) -> bool:
        """Whether a card takes the trick from the one that holds it so far."""
        suit, to_beat = self.suit_of(card), self.suit_of(best)
        if suit is None or to_beat is None:
            return suit is not None
        return self.power(card) > self.power(best) if suit is to_beat else suit is self.trump


@dataclass(frozen=True, slots=True)
class Trick:
    """The cards of one trick, in the order played. Iterating gives ``(seat, card)``."""

    ranking: Ranking
    plays: tuple[tuple[Seat, AnyCard], ...] = ()

    def __iter__(self) -> Iterator[tuple[Seat, AnyCard]]:
        return iter(self.plays)

    @property
    def cards(self) -> tuple[AnyCard, ...]:
        return tuple([card for _, card in self.plays])

    @property
    def suit_led(self) -> Suit | None:
        """The suit of the first card that has one."""
        return next((suit for _, card in self.plays if (suit := self.ranking.suit_of(card))), None)

    @property
    def best(self) -> tuple[Seat, AnyCard] | None:
        """Who holds the trick so far, and with which card."""
        best = None
        for seat, card in self.plays:
            if best is None or self.ranking.beats(card, best[1]):
                best = seat, card
        return best

    def would_win(self, card: AnyCard) -> bool:
        """Whether this card beats all that have been played to the trick."""
        best = self.best
        return best is None or self.ranking.beats(card, best[1])

    def legal_cards(self, held: tuple[AnyCard, ...]) -> tuple[AnyCard, ...]:
        led, suit_of = self.suit_led, self.ranking.suit_of
        return tuple([card for card in held if led and suit_of(card) is led]) or held

    def add(self, seat: Seat, card: AnyCard) -> "Trick":
        return Trick(self.ranking, (*self.plays, (seat, card)))
