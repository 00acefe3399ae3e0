"""A card's worth in German Whist, in the tricks that count: played out, or at the end solved."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from whist.games.cards import AnyCard
from whist.games.german.deal import CARDS_EACH
from whist.games.german.players.ending import Ending
from whist.games.german.players.prospects import edge_in_tricks
from whist.games.german.players.reading import GermanReading
from whist.games.german.players.stock_tips import HIGH_LEAD, is_wanted
from whist.games.german.players.sure_things import sure_moves
from whist.games.german.view import View
from whist.games.moves import Move
from whist.games.search import (
    Appraisal,
    Evaluator,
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
from whist.games.search.evaluator import beside
from whist.rules import PACK, Card, Rank


class CountingTricks(Evaluator[View]):
    unit, slip, mistake, blunder = "trick", 0.15, 0.35, 1.0

    def likely_worlds(self, view: View, count: int, seed: int = 0) -> Worlds:
        blind = Counter(() if view.counting else view.blind_cards)
        pockets = [
            Pocket(view.opponent, size, {card for card in PACK if card.suit in barred})
            for barred, size in blind.items()
        ]
        hidden = Hidden(() if view.counting else view.unseen, pockets, {view.opponent: view.known})
        return deal_worlds(view, count, hidden, seed=seed)

    def equals(self, view: View) -> Sequence[Sequence[Move]]:
        return GermanReading(view).runs

    def rivals(self, view: View, move: Move) -> Sequence[Move]:
        table = GermanReading(view)
        is_any = table.best or view.counting
        return beside(table, move, [c for c in sure_moves(table) if is_any or _is_lead(table, c)])

    def appraise(self, view: View, moves: Sequence[Move], worlds: Worlds) -> Appraisal:
        """With the stock gone there is one world, and the answer is exact."""
        if view.counting:
            ending = Ending(GermanReading(view))
            return Appraisal(moves, np.repeat([ending.after(Card(m)) for m in moves], len(worlds)))
        stock, seats = _StockPlay(view, worlds, copies=len(moves)), view.rules.seats
        end = play_out(view, worlds, moves, stock.choose, stock.draw, tricks=view.stock // 2)
        mine, theirs = (end.hands[seats.index(seat)] for seat in (view.seat, view.opponent))
        in_trumps, in_side_suits = edge_in_tricks(worlds.layout, mine, theirs)
        parts = {"better-trumps": in_trumps, "better-side-suits": in_side_suits}
        return Appraisal(moves, CARDS_EACH / 2 + in_trumps + in_side_suits, worlds.repeats, parts)


def _is_lead(table: GermanReading, card: AnyCard) -> bool:
    """The lowest of each suit; and for a card worth having, any high one."""
    return card is table.fellows(card)[0] or (is_wanted(table) and table.rank(card) >= HIGH_LEAD)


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
        is_prized = prize & (trumps | ranks_from[Rank.KING]) != 0
        return first_of(highest(only_if(is_prized, spare)), lowest(at.hand))

    def _follow(self, at: Playout, prize: Masks) -> Masks:
        trumps, ranks_from = self._trumps, self._from
        swaps = only_if(prize & trumps != 0, trumps & ~ranks_from[Rank.JACK])
        is_prized = prize & (trumps | ranks_from[Rank.QUEEN]) != 0
        wins = only_if(is_prized, at.winners & ((prize - 1) | swaps))
        return lowest(first_of(wins, at.legal ^ at.winners, at.legal))


EVALUATOR = CountingTricks()
