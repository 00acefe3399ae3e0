"""A card's worth in German Whist, in the tricks that count: played out, or at the end solved."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import numpy as np

from whist.games.german.players.ending import Ending
from whist.games.german.players.reading import GermanReading
from whist.games.german.players.sight import Sight
from whist.games.german.players.sure_things import sure_moves
from whist.games.german.simulator import Tables
from whist.games.german.view import View
from whist.games.hidden import Hidden, Pocket
from whist.games.moves import Move
from whist.games.network.opinion import Opinion
from whist.games.search import Appraisal, Worlds
from whist.games.search.learned import Learned, Parts
from whist.games.simulator import Numbers
from whist.games.simulator.cards import TRUMPS, count, mask_of
from whist.rules import PACK, Card, Rank

_FROM = {rank: mask_of(card for card in PACK if card.rank >= rank) for rank in Rank}
_FROM_QUEENS_UP = np.array([*_FROM.values()][-3:], np.int64)[:, None, None]


class CountingTricks(Learned[View, Tables]):
    slip, mistake, blunder = 0.15, 0.35, 1.0
    tables, sight, weights = Tables, Sight, Path(__file__).with_name("weights.npz")

    def sound_moves(self, view: View) -> list[Move]:
        return [*sure_moves(GermanReading(view))]

    def equals(self, view: View) -> Sequence[Sequence[Move]]:
        return GermanReading(view).runs

    def hidden(self, view: View) -> Hidden:
        blind = Counter(() if view.counting else view.blind_cards)
        pockets = [
            Pocket(view.opponent, size, {card for card in PACK if card.suit in barred})
            for barred, size in blind.items()
        ]
        return Hidden(() if view.counting else view.unseen, pockets, {view.opponent: view.known})

    def payoffs(self, end: Tables) -> Numbers:
        return end.side_tricks()

    def parts(self, end: Tables, seat: int) -> Parts:
        """Of the hands once the stock is gone: a point for each trump, and one for each honour."""
        trumps = end.drawn & TRUMPS.take(end.ranking)
        side = end.drawn ^ trumps
        measures = {
            "better-trumps": count(trumps) + count(trumps & _FROM[Rank.JACK]),
            "better-side-suits": count(side & _FROM_QUEENS_UP).sum(axis=0),
        }
        return {name: it[seat] - it[1 - seat] for name, it in measures.items()}

    def _played_out(self, opinion: Opinion, moves: Sequence[Move], worlds: Worlds) -> Appraisal:
        """With the stock gone there is one world, and the answer is exact."""
        view = cast(View, opinion.view)
        if not view.counting:
            return super()._played_out(opinion, moves, worlds)
        ending = Ending(GermanReading(view))
        return Appraisal(moves, np.repeat([ending.after(Card(m)) for m in moves], len(worlds)))


EVALUATOR = CountingTricks()
