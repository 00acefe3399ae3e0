"""Leaning worlds toward where a network believes the cards to be."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from whist.games.cards import AnyCard
from whist.games.hidden import Pocket
from whist.games.seats import Seat

Belief = Callable[[Seat, Sequence[AnyCard]], NDArray[np.float32]]
"""For each card, the log of the odds that the seat holds it, against its being in no hand."""

_SWEEPS = 24
_NEVER = -1e6


def believable(
    held: NDArray[np.bool_],
    cards: Sequence[AnyCard],
    pockets: Sequence[Pocket],
    belief: Belief,
    rng: np.random.Generator,
) -> NDArray[np.bool_]:
    """By pocket, card and world: the same worlds, after their cards have traded places a while.

    A trade is made as often as the odds favour it (Metropolis's rule), so a world comes to be as
    likely as the product of its cards' odds. No trade breaks a pocket's size, or its bars.
    """
    odds = np.zeros((len(cards), len(pockets) + 1), np.float32)
    for place, pocket in enumerate(pockets, 1):
        is_barred = [card in pocket.barred for card in cards]
        odds[:, place] = np.where(is_barred, _NEVER, belief(pocket.seat, cards))
    places = np.arange(1, len(pockets) + 1)[:, None, None]
    holder, pairs = (held * places).sum(axis=0), len(cards) // 2
    for _ in range(_SWEEPS):
        one, other = rng.permutation(len(cards))[: 2 * pairs].reshape(2, pairs)
        here, there, liking = holder[one], holder[other], odds[one] - odds[other]
        rows = np.arange(pairs)[:, None] * odds.shape[1]
        loss = liking.take(rows + here) - liking.take(rows + there)
        moved = (there - here) * (loss < rng.standard_exponential(loss.shape, np.float32))
        holder[one], holder[other] = here + moved, there - moved
    now_held: NDArray[np.bool_] = holder == places
    return now_held
