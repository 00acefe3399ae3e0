"""What one seat may know. It has no field for a hidden card."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from whist.rules.cards import PACK, Card, Suit, arrange
from whist.rules.errors import ImpossibleView
from whist.rules.seats import SEATS, Seat, Tally
from whist.rules.trick import Trick


@dataclass(frozen=True)
class SeatView:
    """A seat's own cards and all that was public. Make one with `Hand.view` or `from_plays`."""

    seat: Seat
    hand: tuple[Card, ...]
    """The cards still held."""
    dealer: Seat
    trump: Suit | None
    turned: Card | None
    tricks: tuple[Trick, ...]
    """The finished tricks."""
    trick: Trick
    """The trick on the table."""

    @classmethod
    def from_plays(
        cls,
        seat: str,
        hand: Iterable[str],
        dealer: str,
        trump: str | None,
        turned: str | None = None,
        plays: Iterable[str] = (),
    ) -> "SeatView":
        """Build a view from plain notation. Raises `ImpossibleView` unless some deal fits it."""
        suit = None if trump is None else Suit(trump)
        tricks, trick = [], Trick(Seat(dealer).left, suit)
        for card in plays:
            trick = trick.add(Card.parse(card))
            if trick.is_complete:
                tricks.append(trick)
                trick = Trick(trick.winner, suit)
        held = arrange(map(Card.parse, hand))
        shown = None if turned is None else Card.parse(turned)
        view = cls(Seat(seat), held, Seat(dealer), suit, shown, tuple(tricks), trick)
        for check in (_check_counts, _check_revokes, _check_turned, _check_room):
            check(view)
        return view

    @cached_property
    def plays(self) -> tuple[Card, ...]:
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    def history(self) -> Iterator[tuple[Seat, Card]]:
        """Every card so far, with who played it."""
        return (play for trick in (*self.tricks, self.trick) for play in trick)

    @property
    def turn(self) -> Seat | None:
        return None if len(self.tricks) == 13 else self.trick.turn

    @cached_property
    def legal_cards(self) -> tuple[Card, ...]:
        """The cards that this seat may play now: none, out of turn."""
        return self.trick.legal_cards(self.hand) if self.turn is self.seat else ()

    @property
    def tricks_won(self) -> Tally:
        won = Tally()
        for trick in self.tricks:
            won = won.add(trick.winner.side)
        return won

    @cached_property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that the other three still hold, the turned card among them."""
        seen = {*self.hand, *self.plays}
        return arrange(card for card in PACK if card not in seen)

    def voids(self, seat: Seat) -> frozenset[Suit]:
        """The suits in which a seat has shown out."""
        return self._voids[seat]

    @cached_property
    def _voids(self) -> dict[Seat, frozenset[Suit]]:
        voids: dict[Seat, frozenset[Suit]] = dict.fromkeys(SEATS, frozenset())
        for trick in (*self.tricks, self.trick):
            for place, card in enumerate(trick.cards):
                if card.suit is not trick.cards[0].suit:
                    voids[trick.leader.clockwise(place)] |= {trick.cards[0].suit}
        return voids

    def cards_left(self, seat: Seat) -> int:
        """How many cards a seat holds."""
        return 13 - len(self.tricks) - any(player is seat for player, _ in self.trick)


def _check_counts(view: SeatView) -> None:
    for card, count in Counter((*view.hand, *view.plays)).items():
        if count > 1:
            raise ImpossibleView(f"The {card.label} appears more than once.")
    expected = view.cards_left(view.seat)
    if len(view.hand) != expected:
        raise ImpossibleView(
            f"{view.seat.label} should hold {expected} cards by now, not {len(view.hand)}."
        )


def _check_revokes(view: SeatView) -> None:
    voids: set[tuple[Seat, Suit]] = set()
    for trick in (*view.tricks, view.trick):
        for seat, card in trick:
            if (seat, card.suit) in voids:
                raise ImpossibleView(
                    f"{seat.label} played a {card.suit.singular} after showing out."
                )
            if card.suit is not trick.cards[0].suit:
                voids.add((seat, trick.cards[0].suit))
    for card in view.hand:
        if (view.seat, card.suit) in voids:
            raise ImpossibleView(f"{view.seat.label} holds a {card.suit.singular} but showed out.")


def _check_turned(view: SeatView) -> None:
    turned = view.turned
    if turned is None:
        return
    if turned.suit is not view.trump:
        raise ImpossibleView(f"The turned card, the {turned.label}, is not a trump.")
    holders = {card: seat for seat, card in view.history()} | dict.fromkeys(view.hand, view.seat)
    if turned in holders:
        fits = holders[turned] is view.dealer
    else:
        fits = view.dealer is not view.seat and turned.suit not in view.voids(view.dealer)
    if not fits:
        raise ImpossibleView(f"The turned card, the {turned.label}, cannot be the dealer's.")


def _check_room(view: SeatView) -> None:
    if not VacantPlaces(view).can_be_filled():
        raise ImpossibleView("The unseen cards do not fit the suits shown out of.")


class VacantPlaces:
    """Counting out the hidden hands: a seat whose places are all spoken for holds nothing else.

    The turned card is set aside with the dealer.
    """

    def __init__(self, view: SeatView) -> None:
        others = [seat for seat in SEATS if seat is not view.seat]
        loose = [card for card in view.unseen if card is not view.turned]
        self._cards = Counter(card.suit for card in loose)
        self._places = Counter({seat: view.cards_left(seat) for seat in others})
        if len(loose) < len(view.unseen):
            self._places[view.dealer] -= 1
        self._suits = {seat: self._cards.keys() - view.voids(seat) for seat in others}
        self._is_open = not any(view.voids(seat) for seat in others)

    def can_be_filled(self) -> bool:
        return _can_be_shared(self._places, self._cards, self._suits)

    def may_have(self, seat: Seat, suit: Suit) -> bool:
        if suit not in self._suits[seat] or not self._places[seat]:
            return False
        if self._is_open:
            return True
        return _can_be_shared(
            self._places - Counter([seat]), self._cards - Counter([suit]), self._suits
        )

    def may_lack(self, seat: Seat, suit: Suit) -> bool:
        return _can_be_shared(
            self._places, self._cards, self._suits | {seat: self._suits[seat] - {suit}}
        )


def _can_be_shared(
    places: Counter[Seat], cards: Counter[Suit], suits: dict[Seat, set[Suit]]
) -> bool:
    """Hall's condition: every group of seats has enough cards that it could hold."""
    for size in (1, 2, 3):
        for group in combinations(suits, size):
            possible = set().union(*(suits[seat] for seat in group))
            if sum(cards[suit] for suit in possible) < sum(places[seat] for seat in group):
                return False
    return True
