"""A trick among any number of seats, under any ranking of the cards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from whist.games.cards import AnyCard, Joker
from whist.games.seats import Seat
from whist.games.values import made
from whist.rules import PACK, Rank, Suit

_SUITS = (*Suit, None)
# Every card played asks these, so they are looked up and not worked out.
_SUIT_OF: dict[Suit | None, dict[AnyCard, Suit | None]] = {
    trump: {card: card.suit for card in PACK} | dict.fromkeys(Joker, trump) for trump in _SUITS
}
_IS_OF = {
    trump: {suit: {it for it in suits if suits[it] is suit}.__contains__ for suit in _SUITS}
    for trump, suits in _SUIT_OF.items()
}
_UPTOWN: dict[AnyCard, int] = {Joker.BIG: 16, Joker.LITTLE: 15} | {it: it.rank for it in PACK}
_DOWNTOWN = {card: 15 - power if power < Rank.ACE else power for card, power in _UPTOWN.items()}


@dataclass(frozen=True, slots=True)
class Ranking:
    """Which cards beat which."""

    trump: Suit | None = None
    downtown: bool = False
    """The ace is still best, and after it the lower card wins."""

    def suit_of(self, card: AnyCard) -> Suit | None:
        """A joker is a trump, and at no trump belongs to no suit."""
        return _SUIT_OF[self.trump][card]

    def power(self, card: AnyCard) -> int:
        """Within a suit, the greater wins: 2 to 14, and then the jokers."""
        return (_DOWNTOWN if self.downtown else _UPTOWN)[card]

    def worth(self, card: AnyCard) -> tuple[bool, bool, int]:
        """A key that sorts the cheapest first: cards of no suit, side cards, and then trumps."""
        suit = self.suit_of(card)
        return suit is not None, suit is self.trump, self.power(card)

    def best_first(self, suit: Suit | None, cards: Iterable[AnyCard]) -> list[AnyCard]:
        """Those of the cards that are of this suit."""
        powers = _DOWNTOWN if self.downtown else _UPTOWN
        return sorted(filter(_IS_OF[self.trump][suit], cards), key=powers.__getitem__, reverse=True)

    def beats(self, card: AnyCard, best: AnyCard) -> bool:
        """Whether a card takes the trick from the one that holds it so far."""
        suits, powers = _SUIT_OF[self.trump], _DOWNTOWN if self.downtown else _UPTOWN
        suit, to_beat = suits[card], suits[best]
        if suit is None or to_beat is None:
            return suit is not None
        return powers[card] > powers[best] if suit is to_beat else suit is self.trump


@dataclass(frozen=True)
class Trick:
    """The cards of one trick, in the order played. Iterating gives ``(seat, card)``.

    It begins as ``Trick(ranking)``, and grows by `add`.
    """

    ranking: Ranking
    must_trump: bool = False
    """Whether whoever cannot follow must play a trump, if they have one."""
    plays: tuple[tuple[Seat, AnyCard], ...] = field(default=(), init=False)
    suit_led: Suit | None = field(default=None, init=False)
    """The suit of the first card that has one."""
    best: tuple[Seat, AnyCard] | None = field(default=None, init=False)
    """Who holds the trick so far, and with which card."""
    renounced: tuple[tuple[Seat, Suit], ...] = field(default=(), init=False)
    """Each seat that failed to follow, with each suit that it has thereby shown itself to lack."""

    def __iter__(self) -> Iterator[tuple[Seat, AnyCard]]:
        return iter(self.plays)

    @property
    def cards(self) -> tuple[AnyCard, ...]:
        return tuple([card for _, card in self.plays])

    def would_win(self, card: AnyCard) -> bool:
        """Whether this card beats all that have been played to the trick."""
        return self.best is None or self.ranking.beats(card, self.best[1])

    def legal_cards(self, held: tuple[AnyCard, ...]) -> tuple[AnyCard, ...]:
        if self.suit_led is None:
            return held
        is_of = _IS_OF[self.ranking.trump]
        cards = tuple(filter(is_of[self.suit_led], held))
        if not cards and self.must_trump:
            cards = tuple(filter(is_of[self.ranking.trump], held))
        return cards or held

    def denied_by(self, card: AnyCard) -> tuple[Suit, ...]:
        """The suits that whoever plays this card next cannot hold."""
        led, trump, suit = self.suit_led, self.ranking.trump, self.ranking.suit_of(card)
        if led is None or suit is led:
            return ()
        return (led, trump) if self.must_trump and trump and trump not in (led, suit) else (led,)

    def gathered(self) -> "Trick":
        """The next trick, with no cards yet."""
        return made(Trick, {"ranking": self.ranking, "must_trump": self.must_trump})

    def add(self, seat: Seat, card: AnyCard) -> "Trick":
        play, ranking, fields = (seat, card), self.ranking, self.__dict__.copy()
        best, led = self.best, self.suit_led
        fields["plays"] = (*self.plays, play)
        if led is None:
            fields["suit_led"] = _SUIT_OF[ranking.trump][card]
        elif _SUIT_OF[ranking.trump][card] is not led:
            fields["renounced"] = (*self.renounced, *[(seat, it) for it in self.denied_by(card)])
        if best is None or ranking.beats(card, best[1]):
            fields["best"] = play
        return made(Trick, fields)
