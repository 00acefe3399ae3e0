"""An estimate of the last 13 tricks from the two hands, for many worlds at once.

Each suit adds what its split is worth. `benchmarks/games/german_weights.py` fits the weights to the
solver, and gives their error.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whist.games.german.players.solver import Split, strength, turned_round
from whist.games.search import Layout, Masks
from whist.rules import Card, Rank, Suit

Tricks = NDArray[np.float64]


class Assets(NamedTuple):
    """What a hand has in one suit, or what each of those is worth in tricks."""

    extra_length: float
    is_longer: float
    masters: float
    """Those that the other hand must follow to."""
    uncaptured: float
    """The cards that the other hand has too few higher ones to capture."""
    duels: float
    """The rounds that it would win, if both played from the top."""


IN_TRUMPS = Assets(extra_length=0.33, is_longer=-0.24, masters=0.19, uncaptured=0.18, duels=0.07)
IN_A_SIDE_SUIT = Assets(
    extra_length=-0.33, is_longer=0.14, masters=0.16, uncaptured=0.16, duels=0.17
)


def edge_in_tricks(layout: Layout, mine: Masks, theirs: Masks) -> tuple[Tricks, Tricks]:
    """By column: the tricks above half that my trumps are worth, and my other suits."""
    trumps, *others = splits_of(layout, mine, theirs)
    return _worth(trumps, IN_TRUMPS), _worth(np.array(others), IN_A_SIDE_SUIT).sum(axis=0)


def splits_of(layout: Layout, mine: Masks, theirs: Masks) -> NDArray[np.int64]:
    """By suit and column, trumps first."""
    suits = sorted(Suit, key=lambda suit: suit is not layout.ranking.trump)
    splits, held = np.ones((len(suits), len(mine)), np.int64), mine | theirs
    for rank in reversed(Rank):
        bits = np.array([[layout.bits[Card.of(suit, rank)]] for suit in suits])
        splits = (splits << (held & bits != 0)) + (mine & bits != 0)
    return splits


@cache
def advantage(split: Split) -> tuple[float, ...]:
    """One hand's `Assets` less the other's."""
    pairs = zip(_assets(split), _assets(turned_round(split)), strict=True)
    return tuple(mine - theirs for mine, theirs in pairs)


def _assets(split: Split) -> Assets:
    length, their_length, masters, sure = strength(split)
    extra, owners = max(length - their_length, 0), bin(split)[3:]
    mine, theirs = ([n for n, owner in enumerate(owners) if owner == each] for each in "10")
    duels = sum(my_place < their_place for my_place, their_place in zip(mine, theirs, strict=False))
    return Assets(extra, extra > 0, min(masters, their_length), sure - extra, duels)


def _worth(splits: NDArray[np.int64], weights: Assets) -> Tricks:
    met = np.flatnonzero(np.bincount(splits.ravel().astype(np.intp, copy=False)))
    table = np.zeros(met[-1] + 1)
    table[met] = (np.array([advantage(split) for split in met.tolist()]) * weights).sum(axis=1)
    return table[splits]
