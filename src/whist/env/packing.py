"""Sets of bits, one for each hand of a batch, laid end to end as rows of 0 and 1."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whist.games.simulator import Masks

_WORD = 64


class Piece(NamedTuple):
    start: int
    """The place of its lowest bit in a row."""
    width: int
    bits: Masks
    """By hand."""


def as_rows(pieces: Iterable[Piece], hands: int, size: int) -> NDArray[np.uint8]:
    """They are joined as whole words and spread into bytes only once, which is where time goes."""
    words = np.zeros((ceil(size / _WORD), hands), np.uint64)
    for start, width, piece in pieces:
        (word, shift), bits = divmod(start, _WORD), piece.view(np.uint64)
        words[word] |= bits << shift if shift else bits
        if shift + width > _WORD:
            words[word + 1] |= bits >> _WORD - shift
    octets = np.ascontiguousarray(words.T).view(np.uint8)
    return np.unpackbits(octets, bitorder="little").reshape(hands, -1)[:, :size]
