"""A move's worth in Bid Whist: this side's points less the other's, played out by the maxims."""

from collections.abc import Sequence

import numpy as np

from whist.games.bid.players import bidding
from whist.games.bid.players.judgement import rankings, sound_discards
from whist.games.bid.players.playouts.auction import outlook
from whist.games.bid.players.playouts.contracts import (
    Taken,
    bid_by,
    books_after_discards,
    books_after_kitty,
    worth,
)
from whist.games.bid.players.playouts.worlds import likely_worlds
from whist.games.bid.players.policy import Maxims
from whist.games.bid.players.reading import BidReading
from whist.games.bid.players.sure_things import books_wanted, sure_moves
from whist.games.bid.players.tips import offers
from whist.games.bid.view import View
from whist.games.cards import AnyCard, parse_card
from whist.games.moves import Move, choice_of
from whist.games.search import Appraisal, Evaluator, Worlds, play_out
from whist.games.seats import COMPASS, side_of


class Points(Evaluator[View]):
    slip, mistake, blunder = 0.4, 1.0, 3.0

    def likely_worlds(self, view: View, count: int, seed: int = 0) -> Worlds:
        return likely_worlds(view, count, seed)

    def equals(self, view: View) -> Sequence[Sequence[Move]]:
        return BidReading(view).runs if view.stage == "playing" else super().equals(view)

    def rivals(self, view: View, move: Move) -> Sequence[Move]:
        if view.stage != "playing":
            return [other for other in sure_moves(view) if other != move]
        table = BidReading(view)
        offered = [each.move for each in offers(table)]
        runs = ([card for card in offered if card in run] for run in table.runs if move not in run)
        return [run[0] for run in runs if run and (table.led or _is_an_end(table, run[0]))]

    def appraise(self, view: View, moves: Sequence[Move], worlds: Worlds) -> Appraisal:
        if view.stage == "bidding":
            payoffs = outlook(view, worlds).appraisal.payoffs
            return Appraisal(moves, np.array([payoffs[move] for move in moves]), worlds.repeats)
        (bidder, bid), books_after = view.contract, _BOOKS_AFTER[view.stage]
        books = books_after(view, moves, worlds)
        sign = 1 if side_of(bidder) == side_of(view.seat) else -1
        of_bid = "makes-more-often" if sign > 0 else "sets-more-often"
        parts = {of_bid: sign * (books >= bid.books), "more-books": sign * books}
        return Appraisal(moves, sign * worth(bid, books, view.rules), worlds.repeats, parts)


def _after_naming(view: View, moves: Sequence[Move], worlds: Worlds) -> Taken:
    named = {bidding.naming(each): each for each in rankings(view.contract[1].direction)}
    turned = bid_by(view.seat, worlds)
    return np.hstack(books_after_kitty(view, [turned.under(named[move]) for move in moves]))


def _after_discards(view: View, moves: Sequence[Move], worlds: Worlds) -> Taken:
    """Too few are made up as Normal would."""
    layout, turned = worlds.layout, bid_by(view.seat, worlds)
    made = layout.mask(view.discards)
    turned.hands[0] |= made
    chosen = (layout.mask(parse_card(choice_of(it)) for it in move.split()) for move in moves)
    cards = turned.hands[0, :1]
    ways = np.hstack([sound_discards(view.rules, layout, cards, made | it) for it in chosen])
    return books_after_discards(view, turned, ways.repeat(len(worlds)))


def _after_cards(view: View, moves: Sequence[Move], worlds: Worlds) -> Taken:
    bidder, wanted = view.contract[0], (books_wanted(view, "NS"), books_wanted(view, "EW"))
    row = COMPASS.index(bidder)
    end = play_out(view, worlds, moves, Maxims(row, worlds.rest, wanted))
    books: Taken = view.tricks_won[side_of(bidder)] + end.tricks[row % 2 :: 2].sum(axis=0)
    return books


_BOOKS_AFTER = {"naming": _after_naming, "discarding": _after_discards, "playing": _after_cards}


def _is_an_end(table: BidReading, card: AnyCard) -> bool:
    """Nobody leads from the middle of a suit."""
    return any(table.is_equal(card, table.fellows(card)[end]) for end in (0, -1))


EVALUATOR = Points()
