"""Equal cards: those of one holder and one suit that no rival card comes between."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from whist.games.cards import AnyCard
from whist.games.view import View

_Card = TypeVar("_Card")


def runs_of_equals(view: View, out: Iterable[AnyCard] | None = None) -> list[list[AnyCard]]:
    """The legal cards, in runs that nothing `out` or on the table comes between. Cheapest first.

    `out` is what others may yet play: the unseen cards, unless some were seen going into a hand.
    """
    ranking, legal = view.ranking, view.trick.legal_cards(view.hand)
    rivals = [*(view.unseen if out is None else out), *view.trick.cards]
    of = ranking.best_first
    runs = [
        run[::-1]
        for suit in dict.fromkeys(map(ranking.suit_of, legal))
        for run in runs_in_suit(of(suit, legal), of(suit, rivals), ranking.power)
    ]
    return sorted(runs, key=lambda run: ranking.worth(run[0]))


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
    return sum([1 << power(card) for card in cards])
