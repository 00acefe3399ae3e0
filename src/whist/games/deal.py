"""The cards as dealt, in any game."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from itertools import chain, islice
from typing import Any

from whist.games.cards import AnyCard, in_order, parse_card, parse_cards
from whist.games.seats import Seat
from whist.rules import InvalidDeal, Suit
from whist.rules.numbers import shuffled


@dataclass(frozen=True)
class Deal:
    """With the rules, this is all that a hand needs: it can be played with no game around it.

    Plain notation is taken for every field, so ``Deal(**deal.stored())`` is the same deal.
    """

    hands: tuple[tuple[AnyCard, ...], ...]
    """One for each seat, in order. Someone who is out has no cards."""
    dealer: Seat
    trump: Suit | None = None
    turned: AnyCard | None = None
    rest: tuple[AnyCard, ...] = ()
    """The stock, the kitty or the undealt cards, from the top. A turned one is the first."""

    def __post_init__(self) -> None:
        self._settle(
            hands=tuple([in_order(parse_cards(cards)) for cards in self.hands]),
            trump=self.trump and Suit(self.trump),
            turned=self.turned and parse_card(self.turned),
            rest=parse_cards(self.rest),
        )
        cards = [*chain(*self.hands, self.rest)]
        if len(set(cards)) < len(cards):
            raise InvalidDeal(f"The {max(cards, key=cards.count).label} is dealt more than once.")

    @classmethod
    def told_by(cls, facts: Mapping[str, Any]) -> dict[str, Any]:
        """The fields that a game's subclass adds, as a timeline's facts give them."""
        return {}

    def _settle(self, **values: object) -> None:
        for name, value in values.items():
            object.__setattr__(self, name, value)

    def stored(self) -> dict[str, Any]:
        """Plain JSON, just as it is read back."""
        by_name = {field.name: getattr(self, field.name) for field in fields(self)}
        plain: dict[str, Any] = json.loads(json.dumps(by_name))
        return plain


def deal_out(
    pack: Iterable[AnyCard], number: int, cards_each: Mapping[Seat, int]
) -> tuple[tuple[tuple[AnyCard, ...], ...], tuple[AnyCard, ...]]:
    """The hands and the rest that a deal number stands for, in every release."""
    cards = iter(shuffled(pack, f"whist deal {number}"))
    hands = tuple([tuple(islice(cards, count)) for count in cards_each.values()])
    return hands, tuple(cards)
