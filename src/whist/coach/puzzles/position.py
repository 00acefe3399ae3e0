"""A position with South to play, and how it is written in the puzzles' files."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from whist.rules import Card, Seat, SeatView

_NO_TRUMP = "-"

Losses = Mapping[Card, float]
"""The tricks that each card gives up on average, beside the best."""


@dataclass(frozen=True)
class Position:
    """All that South knows, as written. Its cards are read only when they are needed."""

    dealer: str
    trump: str
    """The turned card, or else the trump suit, or a dash for no trump."""
    hand: str
    plays: str

    @classmethod
    def of(cls, view: SeatView) -> "Position":
        """The view, with the table turned so that its seat is South."""
        dealer = view.dealer.clockwise(Seat.SOUTH.ordinal - view.seat.ordinal)
        trump = view.turned or view.trump or _NO_TRUMP
        return cls(dealer.value, str(trump), write_cards(view.hand), write_cards(view.plays))

    @property
    def fields(self) -> tuple[str, str, str, str]:
        return self.dealer, self.trump, self.hand, self.plays

    @cached_property
    def id(self) -> str:
        """People's tries are stored under this, so it must never change."""
        return hashlib.sha256("/".join(self.fields).encode()).hexdigest()[:10]

    @cached_property
    def view(self) -> SeatView:
        trump = None if self.trump == _NO_TRUMP else self.trump[0]
        turned = self.trump if len(self.trump) == 2 else None
        hand, plays = read_cards(self.hand), read_cards(self.plays)
        return SeatView.from_plays(Seat.SOUTH, hand, self.dealer, trump, turned, plays)


def write_cards(cards: Iterable[Card]) -> str:
    return "".join(cards)


def read_cards(text: str) -> tuple[Card, ...]:
    return tuple(Card(text[at : at + 2]) for at in range(0, len(text), 2))


def write_losses(losses: Losses) -> str:
    """As in ``DK:0.00 D9:0.81 D8:0.81``."""
    return " ".join(f"{card}:{loss:.2f}" for card, loss in losses.items())


def read_losses(text: str) -> Losses:
    pairs = (pair.split(":") for pair in text.split())
    return {Card(card): float(loss) for card, loss in pairs}
