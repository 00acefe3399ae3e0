"""How many cards of each kind go to each pocket, drawn so that all deals are equally likely.

A kind is a set of cards that the same pockets may hold. The number of deals with given shares is
in proportion to one over the product of the shares' factorials, so the pockets can be drawn one
after another, each share weighed by the ways of finishing the deal.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import factorial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whist.rules import ImpossibleView

Counts = NDArray[np.intp]
Ways = NDArray[np.float64]

_ONE_OVER_FACTORIAL = np.array([1 / factorial(n) for n in range(55)])


class Quota(NamedTuple):
    """What one pocket takes."""

    size: int
    most: tuple[int, ...]
    """By kind."""


def draw_shares(
    kinds: Sequence[int], quotas: Sequence[Quota], worlds: int, rng: np.random.Generator
) -> list[Counts]:
    """For each quota, an array by world and kind. `kinds` says how many cards each kind has."""
    shapes = [_shapes(size, tuple(min(size, n) for n in most)) for size, most in quotas]
    drawn, left = [], np.tile(kinds, (worlds, 1))
    for shape, finish in zip(shapes, _finishes(kinds, shapes), strict=True):
        drawn.append(_draw(shape, finish, left, rng))
        left = left - drawn[-1]
    return drawn


@lru_cache(maxsize=4096)
def _shapes(size: int, most: tuple[int, ...]) -> Counts:
    """Every way of making up a size from the kinds."""
    shapes = np.zeros((1, 0), np.intp)
    for limit in most:
        shares = np.tile(np.arange(limit + 1), len(shapes))
        shapes = np.column_stack([shapes.repeat(limit + 1, axis=0), shares])
        shapes = shapes[shapes.sum(axis=1) <= size]
    fitting: Counts = shapes[shapes.sum(axis=1) == size]
    return fitting


def _ways(shapes: Counts) -> Ways:
    ways: Ways = _ONE_OVER_FACTORIAL[shapes].prod(axis=1)
    return ways


def _finishes(kinds: Sequence[int], shapes: Sequence[Counts]) -> list[Ways]:
    """For each quota: the ways of dealing what it leaves, by the cards left of each kind."""
    table = np.ones(())
    for cards in kinds:
        table = np.multiply.outer(table, _ONE_OVER_FACTORIAL[: cards + 1])
    tables = [table]
    for choices in shapes[:0:-1]:
        later, table = tables[0], np.zeros_like(table)
        for shape, ways in zip(choices.tolist(), _ways(choices).tolist(), strict=True):
            before = tuple([slice(share, None) for share in shape])
            after = tuple([slice(-share or None) for share in shape])
            table[before] += ways * later[after]
        tables.insert(0, table)
    return tables


def _draw(shapes: Counts, finish: Ways, left: Counts, rng: np.random.Generator) -> Counts:
    strides = np.array(finish.strides) // finish.itemsize
    cases, first, case_of = np.unique(left @ strides, return_index=True, return_inverse=True)
    fits = (left[first, None] >= shapes).all(axis=2)
    ways = fits * _ways(shapes) * finish.take(cases[:, None] - shapes @ strides, mode="clip")
    if not ways.any(axis=1).all():
        raise ImpossibleView("The unseen cards do not fit the suits shown out of.")
    running = ways.cumsum(axis=1)[case_of]
    picked = (running <= rng.random((len(left), 1)) * running[:, -1:]).sum(axis=1)
    shares: Counts = shapes[picked]
    return shares
