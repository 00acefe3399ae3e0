"""A move's worth in Bid Whist: its points less the other side's, or its gain in the game."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from whist.games.bid.players.conventions import sound_moves
from whist.games.bid.players.reading import BidReading, hidden_from
from whist.games.bid.players.sight import Sight
from whist.games.bid.players.standing import Chances, for_the_game
from whist.games.bid.simulator import CALLS, NUMBER, Tables
from whist.games.bid.view import View
from whist.games.hidden import Hidden
from whist.games.moves import Move
from whist.games.network.opinion import Opinion, chances_of
from whist.games.search import Worlds, deal_worlds
from whist.games.search.learned import Learned, Parts
from whist.games.simulator import Dealt

MAKES, SETS, BOOKS, POINTS = "makes-more-often", "sets-more-often", "more-books", "scores-better"
KEEPS, MADE = "keeps-the-bid", "makes-own-bid"

_FOR_A_BOOK = 0.02
"""A book counts for a little even when it scores nothing, so that a lost hand is played on."""
_BEFORE_THE_KITTY = ("bidding", "naming")
_TRIES = 6
_WILD_BID = 0.01
"""The weight that is left to a world in which a bid makes no sense, since people's may not."""


class Points(Learned[View, Tables]):
    slip, mistake, blunder = 0.4, 1.0, 3.0
    tables, sight, weights = Tables, Sight, Path(__file__).with_name("weights.npz")

    def sound_moves(self, view: View) -> list[Move]:
        """Of equal cards, the best is led."""
        moves = sound_moves(view)
        return moves[::-1] if view.stage == "playing" and not view.trick.plays else moves

    def equals(self, view: View) -> Sequence[Sequence[Move]]:
        return BidReading(view).runs if view.stage == "playing" else super().equals(view)

    def heeds_the_score(self, view: View) -> bool:
        return view.standing is not None

    def hidden(self, view: View) -> Hidden:
        return Hidden.of(view) if view.stage in _BEFORE_THE_KITTY else hidden_from(view)

    def _believed(self, view: View, opinion: Opinion, count: int, seed: int) -> Worlds:
        """A bid tells of jokers, and of a long suit but not which. A belief can hold neither."""
        if view.stage not in _BEFORE_THE_KITTY:
            return super()._believed(view, opinion, count, seed)
        tries = _TRIES if {*view.bids} - {view.seat} else 1
        return deal_worlds(view, count, weigh=partial(self._fit, view), tries=tries, seed=seed)

    def _fit(self, view: View, worlds: Worlds) -> Chances:
        """By world: how likely the others would have been to say what they did."""
        at, fit = (
            Tables(view, Dealt.seen_in(view)).take(np.zeros(len(worlds), np.intp)),
            np.ones(len(worlds)),
        )
        at.lay_out(worlds.numbered(), worlds.seed)
        for seat, call in view.bids.items():
            if seat != view.seat:
                fit *= chances_of(CALLS.index(call), Sight(at), self.weights) + _WILD_BID
            at.step(np.full(len(at), CALLS.index(call)))
        return fit

    def payoffs(self, end: Tables) -> Chances:
        return for_the_game(end) + _FOR_A_BOOK * end.side_tricks()

    def parts(self, end: Tables, seat: int) -> Parts:
        is_ours, is_made = end.is_bidding_side()[seat], end.books() >= 6 + NUMBER.take(end.high)
        is_mine = end.bidder == seat
        return {
            MAKES: is_ours & is_made,
            SETS: ~(is_ours | is_made),
            BOOKS: end.side_tricks()[seat],
            POINTS: end.edges()[seat],
            KEEPS: is_mine,
            MADE: is_mine & is_made,
        }


EVALUATOR = Points()
