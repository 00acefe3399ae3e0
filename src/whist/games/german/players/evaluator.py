"""A card's worth in German Whist, in the tricks that count: played out, or at the end solved."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from whist.games.cards import AnyCard
from whist.games.german.deal import CARDS_EACH
from whist.games.german.players.ending import Ending
from whist.games.german.players.policy import Maxims
from whist.games.german.players.prospects import edge_in_tricks
from whist.games.german.players.reading import GermanReading
from whist.games.german.players.sure_things import sure_moves
from whist.games.german.players.tips import HIGH_LEAD, is_wanted
from whist.games.german.view import View
from whist.games.moves import Move
from whist.games.search import Appraisal, Evaluator, Hidden, Pocket, Worlds, deal_worlds, play_out
from whist.games.search.evaluator import beside
from whist.rules import PACK, Card


class CountingTricks(Evaluator[View]):
    slip, mistake, blunder = 0.15, 0.35, 1.0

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
        stock, seats = Maxims(view, worlds, copies=len(moves)), view.rules.seats
        end = play_out(view, worlds, moves, stock.choose, stock.draw, tricks=view.stock // 2)
        mine, theirs = (end.hands[seats.index(seat)] for seat in (view.seat, view.opponent))
        in_trumps, in_side_suits = edge_in_tricks(worlds.layout, mine, theirs)
        parts = {"better-trumps": in_trumps, "better-side-suits": in_side_suits}
        return Appraisal(moves, CARDS_EACH / 2 + in_trumps + in_side_suits, worlds.repeats, parts)


def _is_lead(table: GermanReading, card: AnyCard) -> bool:
    """The lowest of each suit; and for a card worth having, any high one."""
    return card is table.fellows(card)[0] or (is_wanted(table) and table.rank(card) >= HIGH_LEAD)


EVALUATOR = CountingTricks()
