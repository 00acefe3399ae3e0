"""Equal cards: those of one holder and one suit that no rival card comes between.

The caller says which cards are rivals, since that turns on what it can see and on the ranking.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

_Card = TypeVar("_Card")


def after_an_equal(held: Any, rivals: Any) -> Any:
    """The cards held that have an equal on a lower bit. What is left is one card of each run.

    Each is a suit's cards as bits, in their order either way up: an int, or an array of them.
    """
    gone = ~(held | rivals)
    # The carry from each card held runs through those that are gone, to the next that is not.
    return ((held << 1) + gone) & held


def runs_in_suit(
    held: Sequence[_Card], rivals: Iterable[_Card], power: Callable[[_Card], int]
) -> list[list[_Card]]:
    """One suit's cards, given from the best down, in runs of equals."""
    tied = after_an_equal(_bits(held, power), _bits(rivals, power))
    runs: list[list[_Card]] = [[]]
    for card in held:
        runs[-1].append(card)
        if not tied >> power(card) & 1:
            runs.append([])
    return runs[:-1]


def _bits(cards: Iterable[_Card], power: Callable[[_Card], int]) -> int:
    return sum(1 << power(card) for card in cards)
