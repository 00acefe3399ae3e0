"""The jokers, which some games add to the pack."""

from collections.abc import Callable, Iterable
from enum import StrEnum

from whist.rules import PACK, Card, arrange


class Joker(StrEnum):
    BIG = "BJ"
    LITTLE = "LJ"

    @property
    def label(self) -> str:
        """As in "the big joker"."""
        return f"{self.name.lower()} joker"

    def __repr__(self) -> str:
        return f"Joker.{self.name}"


AnyCard = Card | Joker

PACK_WITH_JOKERS: tuple[AnyCard, ...] = (*PACK, *Joker)
_BY_CODE: dict[str, AnyCard] = {card: card for card in PACK_WITH_JOKERS}
_ORDER = {card: place for place, card in enumerate((*Joker, *arrange(PACK)))}


def parse_card(text: str) -> AnyCard:
    """Read a card as `Card.parse` does, or a joker: ``BJ`` or ``LJ``."""
    return _BY_CODE.get(text) or _BY_CODE.get(text.strip().upper()) or Card.parse(text)


card_of: Callable[[str], AnyCard | None] = _BY_CODE.get
"""The card that a move plays to a trick, if it is that kind of move."""


def parse_cards(texts: Iterable[str]) -> tuple[AnyCard, ...]:
    return tuple([_BY_CODE.get(text) or parse_card(text) for text in texts])


def in_order(cards: Iterable[AnyCard]) -> tuple[AnyCard, ...]:
    """The jokers, and then the rest in diagram order."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))
