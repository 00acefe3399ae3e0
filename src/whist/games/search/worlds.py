"""Worlds: places for the hidden cards that fit what one seat has seen."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from whist.games.cards import PACK_WITH_JOKERS, AnyCard
from whist.games.hidden import Hidden, Pocket
from whist.games.search.beliefs import Belief, believable
from whist.games.search.bits import Layout, Masks, count, layout_of, lowest
from whist.games.search.shares import Quota, draw_shares
from whist.games.simulator.cards import unpacked
from whist.games.tricks import Ranking
from whist.games.view import View
from whist.rules import ImpossibleView


@dataclass(frozen=True)
class Worlds:
    layout: Layout
    hands: Masks
    """By seat and world."""
    rest: Masks
    """By world: the hidden cards that are in no hand."""
    seed: int
    repeats: NDArray[np.intp] | None = None
    """Where likely worlds were drawn more than once: how many columns running each one fills."""

    def __len__(self) -> int:
        return len(self.rest)

    def under(self, ranking: Ranking) -> Self:
        """The same worlds, laid out for another trump or direction."""
        layout, old = layout_of(ranking), np.vstack([self.hands, self.rest])
        new = np.zeros_like(old)
        for card, bit in self.layout.bits.items():
            new |= (old & bit != 0) * np.int64(layout.bits[card])
        return replace(self, layout=layout, hands=new[:-1], rest=new[-1])

    def numbered(self) -> Masks:
        """The hands and then the rest, as the simulator has them: each card at its own number."""
        places = [self.layout.bits[card].bit_length() - 1 for card in PACK_WITH_JOKERS]
        is_in = unpacked(np.vstack([self.hands, self.rest]))[
            ..., [*places, *[0] * (64 - len(places))]
        ]
        return np.packbits(is_in, axis=-1, bitorder="little").copy().view(np.int64)[..., 0]

    def shuffled_rest(self) -> Masks:
        """By depth and world: single cards, as they might lie in a stock."""
        cards, left = np.zeros((count(self.rest)[0], len(self)), np.int64), self.rest
        for depth in range(len(cards)):
            cards[depth] = lowest(left)
            left = left ^ cards[depth]
        return np.random.default_rng([self.seed, 1]).permuted(cards, axis=0)


def deal_worlds(
    view: View,
    count: int,
    hidden: Hidden | None = None,
    weigh: Callable[[Worlds], NDArray[Any]] | None = None,
    tries: int = 1,
    seed: int = 0,
    belief: Belief | None = None,
) -> Worlds:
    """Worlds that fit the view, each as likely as any other. They may repeat.

    With `weigh`, `tries` times as many are dealt, and `count` of those are drawn by their weights.
    If it rejects every one, as a very odd bid may make it, it is ignored.
    With a `belief`, each is as likely as that says. `seed` is added to the view's own.
    """
    seed, layout, hidden = seed_of(view) + seed, layout_of(view.ranking), hidden or Hidden.of(view)
    rng, seats, dealt = np.random.default_rng(seed), view.rules.seats, count * tries
    known = {**hidden.known, view.seat: view.hand}
    hands = np.array([[layout.mask(known.get(seat, ()))] for seat in seats], np.int64)
    hands = hands.repeat(dealt, axis=1)
    rest = np.full(dealt, layout.mask(hidden.cards), np.int64)
    filled = [*_fill(hidden, layout, dealt, rng)]
    if belief and filled:
        pockets, bits = [pocket for pocket, _ in filled], _rows(hidden.cards, layout, 1).T
        held = np.array([cards & bits != 0 for _, cards in filled])
        held = believable(held, hidden.cards, pockets, belief, rng)
        filled = [*zip(pockets, (held * bits).sum(axis=1), strict=True)]
    for pocket, cards in filled:
        hands[seats.index(pocket.seat)] |= cards
        rest ^= cards
    worlds = Worlds(layout, hands, rest, seed)
    kept = drawn_by(weigh(worlds), count) if weigh else np.arange(count)
    _, repeats = np.unique(kept, return_counts=True)
    return Worlds(layout, hands.take(kept, axis=1), rest[kept], seed, repeats)


def seed_of(view: View) -> int:
    """It depends on the view alone, and is the same in every process."""
    moves = [move for _, move in view.history]
    words = (view.seat, view.dealer, view.turned, *view.hand, "|", *moves)
    return int.from_bytes(hashlib.sha256(" ".join(map(str, words)).encode()).digest()[:8], "big")


def drawn_by(weights: NDArray[Any], count: int) -> NDArray[np.intp]:
    """Evenly spaced along the running weight, which repeats fewer worlds than free draws do."""
    running = np.cumsum(weights if weights.any() else np.ones(len(weights)), dtype=np.float64)
    drawn: NDArray[np.intp] = running.searchsorted((np.arange(count) + 0.5) / count * running[-1])
    return drawn


def _fill(
    hidden: Hidden, layout: Layout, worlds: int, rng: np.random.Generator
) -> Iterator[tuple[Pocket, Masks]]:
    """The pockets that bar some cards get their shares; the others take any of what is left."""
    pockets = [pocket for pocket in hidden.pockets if pocket.size]
    if sum(pocket.size for pocket in pockets) > len(hidden.cards):
        raise ImpossibleView("There are too few unseen cards to fill the other hands.")
    choosy = [pocket for pocket in pockets if any(card in pocket.barred for card in hidden.cards)]
    if choosy:
        filled, left = _share_out(hidden.cards, choosy, layout, worlds, rng)
        yield from zip(choosy, filled, strict=True)
    else:
        left = _rows(hidden.cards, layout, worlds)
    left = rng.permuted(left, axis=1)
    for pocket in pockets:
        if pocket not in choosy:
            yield pocket, left[:, : pocket.size].sum(axis=1)
            left = left[:, pocket.size :]


def _share_out(
    cards: Sequence[AnyCard],
    pockets: Sequence[Pocket],
    layout: Layout,
    worlds: int,
    rng: np.random.Generator,
) -> tuple[Masks, Masks]:
    """The pockets' cards by pocket and world; and a row for each world of the cards left over."""
    kinds: dict[tuple[bool, ...], list[AnyCard]] = {}
    for card in cards:
        kinds.setdefault(tuple([card not in each.barred for each in pockets]), []).append(card)
    quotas = [
        Quota(each.size, tuple([len(kinds[fits]) * fits[n] for fits in kinds]))
        for n, each in enumerate(pockets)
    ]
    shares = draw_shares([len(kind) for kind in kinds.values()], quotas, worlds, rng)
    filled, rows, spare = np.zeros((len(pockets), worlds), np.int64), [], []
    for kind, ends in zip(kinds.values(), np.cumsum(shares, axis=0).T, strict=True):
        row = rng.permuted(_rows(kind, layout, worlds), axis=1)
        running = np.column_stack([np.zeros(worlds, np.int64), row.cumsum(axis=1)])
        filled |= np.diff(np.take_along_axis(running, ends, axis=1), prepend=0).T
        rows.append(row)
        spare.append(np.arange(len(kind)) >= ends[:, -1:])
    return filled, np.hstack(rows)[np.hstack(spare)].reshape(worlds, -1)


def _rows(cards: Sequence[AnyCard], layout: Layout, worlds: int) -> Masks:
    return np.tile(np.array([layout.bits[card] for card in cards], np.int64), (worlds, 1))
