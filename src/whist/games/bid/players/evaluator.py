"""A move's worth in Bid Whist: its points less the other side's, or its gain in the game."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from whist.games.bid.players.conventions import sound_moves
from whist.games.bid.players.reading import BidReading, hidden_from
from whist.games.bid.players.sight import Sight
from whist.games.bid.players.standing import for_the_game
from whist.games.bid.simulator import NUMBER, Tables
from whist.games.bid.view import View
from whist.games.cards import AnyCard
from whist.games.hidden import Hidden
from whist.games.moves import Move
from whist.games.network.opinion import Opinion
from whist.games.search.learned import Chances, Learned, Parts
from whist.games.seats import Seat

MAKES, SETS, BOOKS, POINTS = "makes-more-often", "sets-more-often", "more-books", "scores-better"
KEEPS, MADE = "keeps-the-bid", "makes-own-bid"

_FOR_A_BOOK = 0.02
"""A book counts for a little even when it scores nothing, so that a lost hand is played on."""
_HALF_THE_BOOKS = 6.5
_TRUMP_KEPT = 3
"""In log odds."""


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
        return Hidden.of(view) if self.is_bidding(view) else hidden_from(view)

    def is_bidding(self, view: View) -> bool:
        return view.stage in ("bidding", "naming")

    def belief(self, opinion: Opinion, seat: Seat, cards: Sequence[AnyCard]) -> NDArray[np.float32]:
        """The network only roughly knows that nobody discards a trump."""
        view = opinion.view
        is_trump = [bool(view.trump) and view.ranking.suit_of(it) is view.trump for it in cards]
        return opinion.belief(seat, cards) + np.float32(_TRUMP_KEPT) * np.array(
            is_trump, np.float32
        )

    def payoffs(self, end: Tables) -> Chances:
        return for_the_game(end) + _FOR_A_BOOK * (end.side_tricks() - _HALF_THE_BOOKS)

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
