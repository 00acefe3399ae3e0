"""Numbers as yes-or-no facts, packed into words."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whist.games.network.shape import WORD
from whist.games.simulator.cards import Flags, unpacked

Words = NDArray[np.uint16]

_ONE = (1 << np.arange(WORD)).astype(np.uint16)
_SO_MANY = ((1 << np.arange(WORD + 1)) - 1).astype(np.uint16)


class Field(NamedTuple):
    bits: Any
    """One whole number for all the tables; or by table; or by suit and table."""
    width: int


def flag(is_so: Any) -> Field:
    return Field(is_so, 1)


def level(number: Any, width: int) -> Field:
    """As many bits as the number, so that near numbers look alike."""
    return Field(_SO_MANY[: width + 1].take(number, mode="clip"), width)


def which(number: Any, width: int) -> Field:
    """The bit in that place, or at the nearer end."""
    return Field(_ONE[:width].take(number, mode="clip"), width)


def joined(*fields: Field) -> Field:
    bits, width = np.uint16(0), 0
    for field in fields:
        bits = bits | np.asarray(field.bits).astype(np.uint16, copy=False) * _ONE[width]
        width += field.width
    return Field(bits, width)


def for_each(seats: Field, most: int) -> list[Field]:
    """A field that goes by seat, as one for each. It is blank for seats that the table lacks."""
    return [Field(bits, seats.width) for bits in [*seats.bits, *[0] * most][:most]]


def in_words(fields: Iterable[Field], shape: tuple[int, ...]) -> Words:
    """By table, by suit if the shape has suits, and by word. No field straddles two words."""
    words: list[list[Field]] = []
    room = 0
    for field in fields:
        if field.width > room:
            words.append([])
            room = WORD
        words[-1].append(field)
        room -= field.width
    packed = np.empty((len(words), *shape), np.uint16)
    for place, word in enumerate(words):
        packed[place] = joined(*word).bits
    return packed.T


def in_bits(words: Words) -> Flags:
    """With each row's words spread end to end."""
    return unpacked(words).reshape(*words.shape[:-1], -1)
