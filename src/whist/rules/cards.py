"""Suits, ranks and the 52 cards."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import NoReturn

from whist.rules.errors import InvalidCard, InvalidSuit


class Suit(StrEnum):
    """A suit. Its value is its letter."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise InvalidSuit(f"{value!r} is not a suit: use S, H, D or C.")

    @property
    def label(self) -> str:
        """As in "clubs are trump"."""
        return self.name.lower()

    @property
    def singular(self) -> str:
        """As in "follow with a club"."""
        return self.label[:-1]

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"["SHDC".index(self)]


class Rank(IntEnum):
    """A rank, from two up to ace."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def letter(self) -> str:
        return _RANK_LETTERS[self - 2]

    @property
    def label(self) -> str:
        """As in "the 9" or "the queen"."""
        return str(self.value) if self <= Rank.TEN else self.name.lower()


_RANK_LETTERS = "23456789TJQKA"


class Card(StrEnum):
    """A card. Its value is its suit and then its rank, as in PBN: ``Card.HT == "HT"``.

    Cards sort by suit (spades, hearts, diamonds, clubs) and then from low to high.
    """

    # fmt: off
    S2, S3, S4, S5, S6, S7, S8 = "S2", "S3", "S4", "S5", "S6", "S7", "S8"
    S9, ST, SJ, SQ, SK, SA = "S9", "ST", "SJ", "SQ", "SK", "SA"
    H2, H3, H4, H5, H6, H7, H8 = "H2", "H3", "H4", "H5", "H6", "H7", "H8"
    H9, HT, HJ, HQ, HK, HA = "H9", "HT", "HJ", "HQ", "HK", "HA"
    D2, D3, D4, D5, D6, D7, D8 = "D2", "D3", "D4", "D5", "D6", "D7", "D8"
    D9, DT, DJ, DQ, DK, DA = "D9", "DT", "DJ", "DQ", "DK", "DA"
    C2, C3, C4, C5, C6, C7, C8 = "C2", "C3", "C4", "C5", "C6", "C7", "C8"
    C9, CT, CJ, CQ, CK, CA = "C9", "CT", "CJ", "CQ", "CK", "CA"
    # fmt: on

    suit: Suit
    rank: Rank
    ordinal: int
    """The card's place in `PACK`, 0 to 51."""

    def __init__(self, code: str) -> None:
        self.suit = Suit(code[0])
        self.rank = Rank(_RANK_LETTERS.index(code[1]) + 2)
        self.ordinal = "SHDC".index(code[0]) * 13 + self.rank - 2

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise InvalidCard(f"{value!r:.40} is not a card: write a suit and a rank, like SA or HT.")

    @classmethod
    def of(cls, suit: Suit, rank: Rank) -> "Card":
        return cls(suit + rank.letter)

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read a card as people type it: ``HT``, ``10h``, ``Th`` or ``♥10``."""
        code = text.strip().upper().translate(_SUIT_SIGNS).replace("10", "T")
        card = cls.__members__.get(code) or cls.__members__.get(code[::-1])
        return card or cls(text)

    @property
    def label(self) -> str:
        """As in "the queen of hearts"."""
        return f"{self.rank.label} of {self.suit.label}"

    def __lt__(self, other: str) -> bool:
        return self.ordinal < Card(other).ordinal

    def __le__(self, other: str) -> bool:
        return self.ordinal <= Card(other).ordinal

    def __gt__(self, other: str) -> bool:
        return self.ordinal > Card(other).ordinal

    def __ge__(self, other: str) -> bool:
        return self.ordinal >= Card(other).ordinal

    def __repr__(self) -> str:
        return f"Card.{self.name}"


# The variation selectors are what phones add to a suit sign.
_SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", " \ufe0e\ufe0f")

PACK: tuple[Card, ...] = tuple(Card)


def arrange(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Put cards in diagram order: spades, hearts, diamonds, clubs, each from high to low."""
    return tuple(sorted(cards, key=_DIAGRAM_ORDER.__getitem__))


_DIAGRAM_ORDER = {card: (card.ordinal // 13, -card.rank) for card in PACK}
