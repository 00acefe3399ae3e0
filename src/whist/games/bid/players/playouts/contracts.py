"""Contracts played out from the kitty on, for a choice that comes before the first lead."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from whist.games.bid.bids import BOOKS, Bid
from whist.games.bid.house_rules import Rules
from whist.games.bid.players.judgement import Books, counted, sound_discards
from whist.games.bid.players.policy import Maxims
from whist.games.bid.view import View
from whist.games.search import Masks, Playout, Worlds
from whist.games.seats import COMPASS, Seat

Taken = NDArray[np.int64]
"""The bidders' books, by world."""


def points(bid: Bid, books: Taken, rules: Rules) -> NDArray[np.int64]:
    return np.array([bid.points(each, rules) for each in range(BOOKS + 1)], np.int64)[books]


def worth(bid: Bid, books: Taken, rules: Rules) -> Books:
    """A book counts for a little even when it scores nothing, so that a lost hand is played on."""
    return points(bid, books, rules) + 0.1 * books


def bid_by(seat: Seat, worlds: Worlds) -> Worlds:
    """The table turned, so that the bidder's hand is the first."""
    return replace(worlds, hands=np.roll(worlds.hands, -COMPASS.index(seat), axis=0))


def best_named(rules: Rules, choices: Sequence[Worlds]) -> tuple[Worlds, Books]:
    """From the same worlds under several rankings, the bidder's best count in each.

    The columns may be mixed because every trump, and either direction, lays its bits out alike.
    """
    counts = np.array([counted(rules, each.layout, each.hands[0]) for each in choices])
    best = counts.argmax(axis=0)
    hands = np.choose(best, [each.hands for each in choices])
    rest = np.choose(best, [each.rest for each in choices])
    return replace(choices[0], hands=hands, rest=rest), counts.max(axis=0)


def books_after_kitty(view: View, contracts: Sequence[Worlds]) -> list[Taken]:
    """Each is turned by `bid_by`, and has the kitty as its `rest`."""
    books: dict[int, Taken] = {}
    for has_trump in {bool(each.layout.trumps) for each in contracts}:
        alike = {
            n: each for n, each in enumerate(contracts) if bool(each.layout.trumps) == has_trump
        }
        worlds = _side_by_side(list(alike.values()))
        worlds.hands[0] |= worlds.rest
        discards = sound_discards(view.rules, worlds.layout, worlds.hands[0])
        taken = books_after_discards(view, worlds, discards)
        books.update(zip(alike, np.split(taken, len(alike)), strict=True))
    return [books[n] for n in range(len(contracts))]


def books_after_discards(view: View, worlds: Worlds, discards: Masks) -> Taken:
    """The first hand has taken the kitty. `discards` may go round the worlds several times."""
    hands = np.tile(worlds.hands, len(discards) // len(worlds))
    hands[0] ^= discards
    start = Playout(view, replace(worlds, hands=hands, rest=discards), leader=COMPASS[0])
    books: Taken = view.rules.kitty + start.finish(Maxims(0, discards)).tricks[::2].sum(axis=0)
    return books


def _side_by_side(several: Sequence[Worlds]) -> Worlds:
    hands, rest = np.hstack([w.hands for w in several]), np.hstack([w.rest for w in several])
    return replace(several[0], hands=hands, rest=rest)
