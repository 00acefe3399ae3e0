"""How both seats play the stock out: Normal's tips, near enough, for every column at once."""

import numpy as np

from whist.games.german.view import View
from whist.games.search import Masks, Playout, Worlds, first_of, highest, lowest, only_if
from whist.rules import PACK, Rank


class Maxims:
    """`choose` is a `Policy`, and `draw` comes after each trick."""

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
        is_prized = prize & (trumps | ranks_from[Rank.KING]) != 0
        return first_of(highest(only_if(is_prized, spare)), lowest(at.hand))

    def _follow(self, at: Playout, prize: Masks) -> Masks:
        trumps, ranks_from = self._trumps, self._from
        swaps = only_if(prize & trumps != 0, trumps & ~ranks_from[Rank.JACK])
        is_prized = prize & (trumps | ranks_from[Rank.QUEEN]) != 0
        wins = only_if(is_prized, at.winners & ((prize - 1) | swaps))
        return lowest(first_of(wins, at.legal ^ at.winners, at.legal))
