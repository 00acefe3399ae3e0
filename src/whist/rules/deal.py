"""The cards as dealt."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from whist.rules.cards import PACK, Card, Suit, arrange
from whist.rules.errors import InvalidDeal
from whist.rules.numbers import parse_deal_number, shuffled
from whist.rules.seats import SEATS, Seat


@dataclass(frozen=True, slots=True)
class Deal:
    """Four hands of thirteen, the dealer and the trump. ``deal[seat]`` is a seat's cards."""

    hands: tuple[tuple[Card, ...], ...]
    """North's, East's, South's and West's cards."""
    dealer: Seat
    trump: Suit | None
    turned: Card | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "hands", tuple(arrange(cards) for cards in self.hands))
        self._check_pack()
        if self.turned is None:
            return
        if self.turned not in self[self.dealer]:
            raise InvalidDeal(f"The turned card, the {self.turned.label}, is not the dealer's.")
        if self.turned.suit is not self.trump:
            raise InvalidDeal(f"The turned card, the {self.turned.label}, is not a trump.")

    def _check_pack(self) -> None:
        if len(self.hands) != 4:
            raise InvalidDeal(f"A deal has 4 hands, not {len(self.hands)}.")
        for card, count in Counter(card for cards in self.hands for card in cards).items():
            if count > 1:
                raise InvalidDeal(f"The {card.label} is dealt more than once.")
        for seat in SEATS:
            if len(self[seat]) != 13:
                raise InvalidDeal(f"{seat.label} has {len(self[seat])} cards, not 13.")

    @classmethod
    def from_number(cls, number: int | str) -> "Deal":
        """The deal that a number stands for, on every machine and in every release."""
        number = parse_deal_number(number)
        pack, dealer = shuffled(PACK, f"whist deal {number}"), SEATS[number % 4]
        hands = tuple(tuple(pack[(seat.ordinal - dealer.left.ordinal) % 4 :: 4]) for seat in SEATS)
        return cls(hands, dealer, trump=pack[-1].suit, turned=pack[-1])

    @classmethod
    def from_hands(
        cls,
        hands: Mapping[str, Iterable[str]] | Mapping[Seat, Iterable[str]],
        dealer: str,
        trump: str | None,
        turned: str | None = None,
    ) -> "Deal":
        """Build a deal from plain notation, such as ``{"N": ["SA", ...], ...}``."""
        held = {Seat(seat): tuple(map(Card.parse, cards)) for seat, cards in hands.items()}
        return cls(
            tuple(held.get(seat, ()) for seat in SEATS),
            Seat(dealer),
            None if trump is None else Suit(trump),
            None if turned is None else Card.parse(turned),
        )

    def __getitem__(self, seat: Seat) -> tuple[Card, ...]:
        return self.hands[Seat(seat).ordinal]

    def with_trump(self, trump: Suit | None) -> "Deal":
        """The same cards with the trump named beforehand, so that no card is turned."""
        return replace(self, trump=trump, turned=None)

    def holder(self, card: Card) -> Seat:
        for seat, cards in zip(SEATS, self.hands, strict=True):
            if card in cards:
                return seat
        raise ValueError(f"{card!r} is no card of the pack.")

    def as_dict(self) -> dict[str, tuple[Card, ...]]:
        """The four hands by seat, as `from_hands` takes them."""
        return {seat.value: self[seat] for seat in SEATS}
