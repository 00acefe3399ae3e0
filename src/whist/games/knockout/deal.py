"""A deal of Knock-out Whist, with all that the hands before it have settled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from whist.games import deal
from whist.games.cards import AnyCard, Joker
from whist.games.seats import Seat, numbered
from whist.rules import PACK, Card, InvalidDeal
from whist.rules.numbers import shuffled

Round = tuple[tuple[Seat, Card], ...]
"""Of a cut."""

FIRST_HAND = 7
"""The cards that each player is dealt in the first hand."""


@dataclass(frozen=True)
class Deal(deal.Deal):
    """It has either a `trump`, which is that of the `turned` card if any, or a `chooser`."""

    dogs: tuple[Seat, ...] = ()
    """Those who hold one card, and may knock."""
    chooser: Seat | None = None
    """Who is to name the trump."""
    cut: tuple[Round, ...] = ()
    """The rounds of the cut that the chooser won, if it took one."""
    life_spent: bool = False
    """Whether the dog's life has been given in this game."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if any(joker in cards for cards in (*self.hands, self.rest) for joker in Joker):
            raise InvalidDeal("Knock-out Whist is played without jokers.")
        self._settle(
            dogs=tuple(self.dogs),
            cut=tuple(tuple((seat, Card(card)) for seat, card in cards) for cards in self.cut),
            life_spent=self.life_spent or bool(self.dogs),
            trump=self.trump or (self.turned and Card(self.turned).suit),
        )
        self._check_hands()
        self._check_trump()

    @classmethod
    def told_by(cls, facts: Mapping[str, Any]) -> dict[str, Any]:
        return {
            "dogs": facts.get("dogs", ()),
            "chooser": facts.get("chooser"),
            "cut": [[(it["seat"], it["card"]) for it in cards] for cards in facts.get("cut", ())],
            "life_spent": not facts.get("life_left"),
        }

    @property
    def cards(self) -> int:
        """How many each player has who is no dog, and so how many tricks there are."""
        return max(map(len, self.hands), default=0)

    @property
    def out(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, cards in self._by_seat.items() if not cards)

    @property
    def _by_seat(self) -> dict[Seat, tuple[AnyCard, ...]]:
        return dict(zip(numbered(len(self.hands)), self.hands, strict=True))

    def _check_hands(self) -> None:
        sizes = {seat: len(cards) for seat, cards in self._by_seat.items() if cards}
        if len(sizes) < 2 or self.dealer not in sizes:
            raise InvalidDeal("At least two players must have cards, the dealer among them.")
        if any(sizes.get(dog) != 1 for dog in self.dogs):
            raise InvalidDeal("A dog is dealt one card.")
        others = {size for seat, size in sizes.items() if seat not in self.dogs}
        if len(others) != 1 or self.cards > FIRST_HAND:
            raise InvalidDeal("Those who are not dogs are each dealt the same number, 1 to 7.")

    def _check_trump(self) -> None:
        if (self.trump is None) == (self.chooser is None):
            raise InvalidDeal("A deal needs a trump or someone to name it, and not both.")
        if self.turned and (self.rest[:1] != (self.turned,) or self.trump != self.turned[0]):
            raise InvalidDeal("The turned card is the top undealt one, and its suit is trump.")
        if self.chooser and (not self._by_seat.get(self.chooser) or self.chooser in self.dogs):
            raise InvalidDeal("The trump is named by someone who has a full hand.")
        if self.cut and highest(self.cut[-1]) != (self.chooser,):
            raise InvalidDeal("The trump is named by whoever cut the highest card.")


def cut_among(seats: Sequence[Seat], number: int) -> tuple[Round, ...]:
    """Who names the trump, if several took most tricks. Those who tie for it cut again.

    Each round has a shuffle of its own, so that a card cut tells nothing of the hands.
    """
    rounds: list[Round] = []
    while len(seats) > 1:
        pack = shuffled(PACK, f"whist cut {number} round {len(rounds) + 1}")
        rounds.append(tuple(zip(seats, pack, strict=False)))
        seats = highest(rounds[-1])
    return tuple(rounds)


def highest(cards: Round) -> tuple[Seat, ...]:
    best = max((card.rank for _, card in cards), default=None)
    return tuple(seat for seat, card in cards if card.rank == best)
