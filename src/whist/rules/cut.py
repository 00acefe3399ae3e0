"""Cutting for partners and for the deal."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from whist.rules.cards import Card

_DEAL_AND_PARTNERS = ((0, 1), (1, 2))
"""Places in the order, lowest first, that must not tie. The two highest may."""


@dataclass(frozen=True, slots=True)
class Cut:
    """The outcome of a cut among four players, who are numbered 0 to 3."""

    draws: tuple[tuple[tuple[int, Card], ...], ...]
    """Each round's ``(player, card)``: all four first, then any who drew again."""
    order: tuple[int, ...]
    """The players from lowest to highest."""

    @property
    def dealer(self) -> int:
        return self.order[0]

    @property
    def partners(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The two lowest, and the two highest."""
        return self.order[:2], self.order[2:]


def cut_for_partners(draw: Callable[[int], Sequence[Card]]) -> Cut:
    """Cut until the partnerships and the deal are settled.

    ``draw(n)`` gives n cards from a shuffled pack: ``lambda n: random.sample(PACK, n)``.
    """
    places = [[0, 1, 2, 3]]
    draws = []
    while tied := _undecided(places):
        drawn = dict(zip(tied, draw(len(tied)), strict=True))
        draws.append(tuple(drawn.items()))
        at = places.index(tied)
        places[at : at + 1] = _by_rank(drawn)
    return Cut(tuple(draws), tuple(player for equals in places for player in equals))


def _undecided(places: list[list[int]]) -> list[int] | None:
    """The group of equals that has to draw again, if any."""
    group_at = [equals for equals in places for _ in equals]
    return next((group_at[a] for a, b in _DEAL_AND_PARTNERS if group_at[a] is group_at[b]), None)


def _by_rank(drawn: Mapping[int, Card]) -> list[list[int]]:
    def rank(player: int) -> int:
        return drawn[player].rank

    return [list(equals) for _, equals in groupby(sorted(drawn, key=rank), key=rank)]
