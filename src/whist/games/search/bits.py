"""Sets of cards as bit masks. Each function takes an array of them, and gives 0 for no card."""

import numpy as np
from numpy.typing import NDArray

Masks = NDArray[np.int64]
"""Always name the type when making one: in a browser, NumPy's own whole number has 32 bits."""

_EXPONENT = 0x7FF << 52


def lowest(cards: Masks) -> Masks:
    return cards & -cards


def highest(cards: Masks) -> Masks:
    """A float without its mantissa is its top bit. `Layout` leaves a gap, so none rounds up."""
    top = cards.astype(np.float64).view(np.int64) & _EXPONENT
    return top.view(np.float64).astype(np.int64)


def count(cards: Masks) -> NDArray[np.int64]:
    return np.bitwise_count(cards).astype(np.int64)


def only_if(condition: NDArray[np.bool_], cards: Masks | int) -> Masks:
    return np.multiply(cards, condition, dtype=np.int64)


def first_of(*choices: Masks) -> Masks:
    """In each column, the first of these sets that is not empty."""
    found = choices[0]
    for cards in choices[1:]:
        found = found | cards * (found == 0)
    return found
