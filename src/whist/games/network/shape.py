"""The shape of a network: the same weights read every suit, and the suits confer in blocks.

`xp` is NumPy or PyTorch. Only what the two have in common is used, so training and play share it.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

Array = Any
"""A NumPy array or a PyTorch tensor."""
Layers = Mapping[str, Callable[[Array], Array]]
"""Linear layers by name."""

WORD = 16
"""The facts come in words of so many bits, and a suit has as many *slots* for its moves."""
SUIT_SLOTS, CALL_SLOTS = 4 * WORD, 2 * WORD
SLOTS = SUIT_SLOTS + CALL_SLOTS
MARKS = 4


class Facts(NamedTuple):
    """What a network is told of some positions: in words, or unpacked into bits."""

    suits: Array
    """By position and suit. The last bit of the first word is for trumps; of the next, the lead."""
    table: Array
    marks: Array
    """By position and suit: a word for each of the `MARKS`, such as the lowest card held."""


def block_sizes(width: int, blocks: int) -> dict[str, tuple[int, int]]:
    """Each layer's inputs and outputs."""
    inputs = {"own": width, "shared": 3 * width, "mix": width}
    return {f"{name}{n}": (size, width) for n in range(blocks) for name, size in inputs.items()}


def confer(xp: Any, layers: Layers, suits: Array, is_trump: Array, is_led: Array) -> Array:
    """Each suit's row, once it has heard from the others."""
    for block in range(sum(name.startswith("own") for name in layers)):
        own = _normalised(suits)
        pooled = [own.mean(1), (own * is_trump).sum(1), (own * is_led).sum(1)]
        shared = layers[f"shared{block}"](xp.concatenate(pooled, axis=-1))
        hidden = layers[f"own{block}"](own) + shared[:, None]
        suits = suits + layers[f"mix{block}"](_rectified(hidden))
    return _normalised(suits)


def reading_sizes(suit_words: int, table_words: int, width: int) -> dict[str, tuple[int, int]]:
    return {"read": (suit_words * WORD, width), "table": (table_words * WORD, width)}


def think(xp: Any, layers: Layers, facts: Facts) -> Array:
    """The rows from which the answers are read."""
    is_trump, is_led = facts.suits[..., WORD - 1, None], facts.suits[..., 2 * WORD - 1, None]
    suits = layers["read"](facts.suits) + layers["table"](facts.table)[:, None]
    return confer(xp, layers, suits, is_trump, is_led)


def answer_sizes(name: str, width: int) -> dict[str, tuple[int, int]]:
    return {f"{name}_cards": (width, WORD + MARKS), f"{name}_calls": (width, CALL_SLOTS)}


def by_slot(xp: Any, layers: Layers, name: str, rows: Array, marks: Array) -> Array:
    """One of the answers that have a number for each move. A card's is raised by its marks."""
    cards, calls = layers[f"{name}_cards"](rows), layers[f"{name}_calls"](rows.mean(1))
    slots = cards[..., :WORD]
    for mark in range(MARKS):
        slots = slots + cards[..., WORD + mark, None] * marks[..., mark * WORD : (mark + 1) * WORD]
    return xp.concatenate([slots.reshape(-1, SUIT_SLOTS), calls], axis=-1)


def _rectified(rows: Array) -> Array:
    """On a CPU, PyTorch learns through `clip` or `relu` at half this speed."""
    return (rows + abs(rows)) * 0.5


def _normalised(rows: Array) -> Array:
    return rows / ((rows * rows).mean(-1)[..., None] + 1e-6) ** 0.5
