"""Play worlds out to the last trick, with the understudy in all four seats."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from whist.games.classic.players.decision import check_turn
from whist.games.classic.players.hard.features import look
from whist.games.classic.players.hard.manners import candidates
from whist.games.classic.players.hard.network import SHIPPED, policy_of, think
from whist.games.classic.players.hard.positions import (
    Array,
    Positions,
    holdings,
    legal_cards,
    play,
    seen_from,
    tricks_won,
)
from whist.games.classic.players.worlds import PLAYED, Worlds
from whist.games.network import weights
from whist.games.network.shape import Layers
from whist.rules import Card, SeatView

# A batch of this size stays in the processor's cache.
_BATCH = 256


def play_out(view: SeatView, worlds: Worlds, cards: Sequence[Card]) -> NDArray[np.int64]:
    """By world and card: the side's total for the hand, if the view's seat plays that card now.

    After it, each seat plays from its own view of that world. The cards must be legal.
    """
    totals: NDArray[np.int64] = tricks_won(
        last_positions(view, worlds, cards), np.array([view.seat.ordinal])
    )
    return totals.reshape(len(worlds), len(cards))


def last_positions(view: SeatView, worlds: Worlds, cards: Sequence[Card]) -> Positions:
    """Each world, with each card in turn, played to its end."""
    check_turn(view)
    if illegal := set(cards) - set(view.legal_cards):
        raise ValueError(f"The {min(illegal).label} cannot be played now.")
    seen = seen_from(view)
    at = Positions(*(field.repeat(len(worlds) * len(cards), axis=0) for field in seen))
    holders = np.where(worlds == PLAYED, seen.holder.ravel(), worlds).reshape(-1, 4, 13)
    held = holdings(np, holders, seen.when)
    at = at._replace(holder=holders.repeat(len(cards), 0), held=held.repeat(len(cards), 0))
    at = play(np, at, np.tile(np.array([card.ordinal for card in cards], np.int8), len(worlds)))
    for _ in range(len(view.plays) + 1, 52):
        at = play(np, at, _favourites(weights.load("understudy", SHIPPED), at))
    return at


def _favourites(layers: Layers, at: Positions) -> Array:
    legal = legal_cards(np, at).reshape(-1, 52)
    cards = legal.argmax(1).astype(np.int8)
    with_a_choice = np.flatnonzero(legal.sum(1) > 1)
    for first in range(0, len(with_a_choice), _BATCH):
        rows = with_a_choice[first : first + _BATCH]
        some = Positions(*(field[rows] for field in at))
        sight = look(np, some)
        policy = policy_of(np, think(np, layers, sight.facts), sight)
        policy[~candidates(np, some, sight)] = -np.inf
        cards[rows] = policy.reshape(-1, 52).argmax(1)
    return cards
