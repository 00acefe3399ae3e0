"""Cards as numbers and sets of them as bits, with the rules of a trick as tables to look up.

A card's number is its place in `PACK_WITH_JOKERS`. A ranking's is its place in `RANKINGS`.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whist.games.cards import PACK_WITH_JOKERS, AnyCard, Joker
from whist.games.tricks import Ranking
from whist.rules import Suit

Masks = NDArray[np.int64]
"""Always name the type when making one: in a browser, NumPy's own whole number has 32 bits."""
Numbers = NDArray[np.intp]
Flags = NDArray[np.bool_]

NUMBER: dict[AnyCard | None, int] = {card: n for n, card in enumerate((*PACK_WITH_JOKERS, None))}
NO_CARD = NUMBER[None]
"""What is played for a knock, or by a seat that has no card left. It beats nothing."""
BIT = np.int64(1) << np.arange(63, dtype=np.int64)

SUITS = (*Suit, None)
NO_SUIT = SUITS.index(None)
RANKINGS = tuple(Ranking(trump, downtown) for downtown in (False, True) for trump in SUITS)
DOWNTOWN = len(SUITS)
"""What playing downtown adds to a trump's number, to make a ranking's."""
ROW = 64
"""The tables below have so many entries for each ranking, one for each card."""


def mask_of(cards: Iterable[AnyCard]) -> int:
    return sum({1 << NUMBER[card] for card in cards})


def cards_in(mask: int | np.int64) -> tuple[AnyCard, ...]:
    mask = int(mask)
    return tuple([card for number, card in enumerate(PACK_WITH_JOKERS) if mask >> number & 1])


def count(masks: Masks) -> Numbers:
    return np.bitwise_count(masks).astype(np.intp)


def lowest(masks: Masks) -> Numbers:
    """The number of each mask's lowest bit."""
    return count(~masks & (masks - 1))


def unpacked(masks: NDArray[Any], bits: int | None = None) -> Flags:
    """With a new last axis, for the bits from the lowest up."""
    octets = np.ascontiguousarray(masks)[..., None].view(np.uint8)
    return np.unpackbits(octets, bitorder="little").view(bool).reshape(*masks.shape, -1)[..., :bits]


def either(condition: Flags, yes: Any, no: Any) -> Any:
    """As `np.where`, which is several times slower when the condition is hard to foresee."""
    return no + condition * (yes - no)


ALL_CARDS, JOKERS = mask_of(PACK_WITH_JOKERS), mask_of(Joker)

SUIT_NUMBER = np.full(len(RANKINGS) * ROW, NO_SUIT, np.intp)
BEATERS = np.zeros(len(RANKINGS) * ROW, np.int64)
"""All that would take a trick from a card."""
_OF_SUIT = np.zeros((len(RANKINGS), len(SUITS)), np.int64)

for _place, _ranking in enumerate(RANKINGS):
    for _number, _card in enumerate(PACK_WITH_JOKERS):
        SUIT_NUMBER[_place * ROW + _number] = _suit = SUITS.index(_ranking.suit_of(_card))
        _OF_SUIT[_place, _suit] |= BIT[_number]
        _better = (other for other in PACK_WITH_JOKERS if _ranking.beats(other, _card))
        BEATERS[_place * ROW + _number] = mask_of(_better)

_ROWS = np.arange(len(SUIT_NUMBER)) // ROW
WHOLE_SUIT = _OF_SUIT[_ROWS, SUIT_NUMBER] * (SUIT_NUMBER != NO_SUIT)
"""The cards that follow suit to a card. None does, to a joker at no trump."""
TRUMP_NUMBER = _ROWS % DOWNTOWN
TRUMPS = _OF_SUIT[_ROWS, TRUMP_NUMBER]
"""At no trump they are the jokers, as for `Trick.must_trump`."""
