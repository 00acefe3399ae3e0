"""The first 13 tricks in the shared search: worlds with a stock, and quick play for it."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from whist.games.german.players.prospects import Tricks, edge_in_tricks
from whist.games.german.view import View
from whist.games.moves import Move
from whist.games.search import (
    Hidden,
    Masks,
    Playout,
    Pocket,
    Worlds,
    deal_worlds,
    first_of,
    highest,
    lowest,
    only_if,
    play_out,
)
from whist.rules import PACK, Rank


def played_out(view: View, moves: Sequence[Move], count: int) -> tuple[Tricks, Tricks]:
    """By move and world: what my trumps and my other suits are worth when the stock is gone."""
    worlds = deal_worlds(view, count, _hidden(view))
    stock = _StockPlay(view, worlds, copies=len(moves))
    end = play_out(view, worlds, moves, stock.choose, stock.draw, tricks=view.stock // 2)
    mine, theirs = (end.hands[view.rules.seats.index(seat)] for seat in (view.seat, view.opponent))
    return edge_in_tricks(worlds.layout, mine, theirs)


def _hidden(view: View) -> Hidden:
    pockets = [
        Pocket(view.opponent, size, {card for card in PACK if card.suit in barred})
        for barred, size in Counter(view.blind_cards).items()
    ]
    return Hidden(view.unseen, pockets, {view.opponent: view.known})


class _StockPlay:
    """Normal's maxims, near enough, for every column at once; and the draw after each trick."""

    def __init__(self, view: View, worlds: Worlds, copies: int) -> None:
        assert view.face_up
        layout = worlds.layout
        face_up = np.full(len(worlds), layout.bits[view.face_up], np.int64)
        self._stock = np.tile(np.vstack([face_up, worlds.shuffled_rest()]), copies)
        self._trumps = layout.trumps
        self._from = {rank: layout.mask(c for c in PACK if c.rank >= rank) for rank in Rank}

    def choose(self, at: Playout) -> Masks:
        return self._follow(at, self._stock[0]) if at.place else self._lead(at, self._stock[0])

    def draw(self, at: Playout) -> None:
        (face_up, below), self._stock = self._stock[:2], self._stock[2:]
        for seat, hand in enumerate(at.hands):
            hand |= np.where(at.leader == seat, face_up, below)

    def _lead(self, at: Playout, prize: Masks) -> Masks:
        trumps, ranks_from = self._trumps, self._from
        kept = only_if(prize & trumps & ranks_from[Rank.JACK] == 0, ranks_from[Rank.ACE])
        kept |= only_if(prize & (trumps | ranks_from[Rank.ACE]) == 0, ranks_from[Rank.KING])
        spare = at.hand & ranks_from[Rank.NINE] & ~(trumps | kept)
        is_wanted = prize & (trumps | ranks_from[Rank.KING]) != 0
        return first_of(highest(only_if(is_wanted, spare)), lowest(at.hand))

    def _follow(self, at: Playout, prize: Masks) -> Masks:
        trumps, ranks_from = self._trumps, self._from
        swaps = only_if(prize & trumps != 0, trumps & ~ranks_from[Rank.JACK])
        is_wanted = prize & (trumps | ranks_from[Rank.QUEEN]) != 0
        wins = only_if(is_wanted, at.winners & ((prize - 1) | swaps))
        return lowest(first_of(wins, at.legal ^ at.winners, at.legal))
