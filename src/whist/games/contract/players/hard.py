"""Hard: tries each move in worlds that fit the bidding, and plays them out by the maxims."""

from collections.abc import Sequence
from typing import cast

import numpy as np
from numpy.typing import NDArray

from whist.games.cards import AnyCard
from whist.games.contract.hand import bid_of
from whist.games.contract.house_rules import BONUS
from whist.games.contract.players.bid_reasons import why_bid
from whist.games.contract.players.card_reasons import why_card, why_not_usual
from whist.games.contract.players.counting import Count
from whist.games.contract.players.maxims import Maxims, bids_of
from whist.games.contract.players.normal import usual_bid, usual_card
from whist.games.contract.players.one_card import chance_of_the_trick
from whist.games.contract.players.reading import Reading
from whist.games.contract.players.sure_things import sure_moves
from whist.games.contract.view import View
from whist.games.decision import Decision
from whist.games.moves import Move, choice_of
from whist.games.reasons.candidates import beside
from whist.games.search import Appraisal, Playout, Worlds, deal_worlds, play_out
from whist.games.search.playout import Numbers
from whist.games.seats import clockwise_after

WORLDS = 500

_TRIES = 6
_BID_SPREAD, _DEALER_SPREAD = 0.55, 0.85
"""How far a bid is taken to stray from the count of its hand. The dealer's may have been barred."""
_WILD_BID = 0.02
"""The weight that is left to a world in which a bid makes no sense, since people's may not."""
_SPITE = 0.5
"""What the others' average counts for beside its own points. Their play is only a guess."""
_STANDARD_ERRORS = 1
"""The margin by which a move must beat the usual one, which is the easier to explain."""


class Hard:
    def choose(self, view: View) -> Decision:
        view.check_turn()
        return (_bid if view.is_bidding else _card)(Reading(view))


class Outcome:
    """The finished play-outs of some moves. A move is worth its points, less the others'."""

    def __init__(self, view: View, moves: Sequence[Move], bids: Numbers, end: Playout) -> None:
        seats = view.rules.seats
        tricks = end.tricks + np.array([[view.tricks_won[seat]] for seat in seats])
        me, bonuses = seats.index(view.seat), BONUS * (tricks == bids)
        per_rival = _SPITE / (len(seats) - 1)
        parts = {
            "makes-more-often": bonuses[me],
            "takes-more": tricks[me] * (1 + per_rival),
            "spoils-more": (bonuses[me] - bonuses.sum(axis=0)) * per_rival,
        }
        self._parts = {name: Appraisal(moves, points) for name, points in parts.items()}
        self._worth = Appraisal(moves, np.sum([*parts.values()], axis=0))

    def choice(self, usual: Move) -> Move:
        best = self._worth.best
        return best if self._worth.is_clearly_better(best, usual, _STANDARD_ERRORS) else usual

    def chance(self, move: Move) -> float:
        """Of making the bid."""
        return self._parts["makes-more-often"].mean(move) / BONUS

    def chief_gain(self, move: Move, usual: Move) -> str:
        """The sentence for what a move gains most by, if that is more than the luck of the deal."""
        name, part = max(self._parts.items(), key=lambda p: p[1].mean(move) - p[1].mean(usual))
        return name if part.is_clearly_better(move, usual) else "close-choice"


def _bid(table: Reading) -> Decision:
    view, usual = table.view, usual_bid(table)
    if view.cards == 1:
        chance = chance_of_the_trick(view)
        return why_bid(table, usual, chance if usual else 1 - chance)
    moves = [move for move in sure_moves(table) if abs(int(choice_of(move)) - usual) <= 2]
    outcome = _try_bids(view, moves)
    move = outcome.choice(bid_of(usual))
    gain = None if move == bid_of(usual) else outcome.chief_gain(move, bid_of(usual))
    return why_bid(table, int(choice_of(move)), outcome.chance(move), gain)


def _try_bids(view: View, moves: Sequence[Move]) -> Outcome:
    """Those who bid later do so as Normal would, having heard each of these."""
    seats, order = view.rules.seats, clockwise_after(view.dealer, view.rules.seats)
    at = Playout(view, likely_worlds(view), len(moves), leader=order[0])
    bids, count = bids_of(view, len(at.copy)), Count(view)
    bids[seats.index(view.seat)] = np.array([int(choice_of(move)) for move in moves])[at.copy]
    for place in range(len(view.bids) + 1, len(seats)):
        seat = seats.index(order[place])
        bids[seat] = count.bid(at.hands[seat], place, bids.sum(axis=0))
    return Outcome(view, moves, bids, at.finish(Maxims(view, bids)))


def _card(table: Reading) -> Decision:
    view, usual = table.view, usual_card(table)
    cards = [usual, *beside(table, usual, sure_moves(table))]
    if len(cards) == 1:
        return why_card(table, usual)
    outcome = try_cards(view, cards, likely_worlds(view))
    card = cast(AnyCard, outcome.choice(usual))
    if card is usual:
        return why_card(table, card)
    return why_not_usual(table, card, usual, outcome.chief_gain(card, usual))


def try_cards(view: View, cards: Sequence[AnyCard], worlds: Worlds) -> Outcome:
    bids = bids_of(view, len(cards) * len(worlds))
    return Outcome(view, cards, bids, play_out(view, worlds, cards, Maxims(view, bids)))


def likely_worlds(view: View) -> Worlds:
    if not view.bids:
        return deal_worlds(view, WORLDS)
    return deal_worlds(view, WORLDS, weigh=lambda worlds: _fit(view, worlds), tries=_TRIES)


def _fit(view: View, worlds: Worlds) -> NDArray[np.float64]:
    """How well the bids suit the hands that each world says were dealt."""
    count, weights, bid_so_far = Count(view), np.ones(len(worlds)), 0
    plays = [play for trick in (*view.tricks, view.trick) for play in trick]
    for place, (seat, bid) in enumerate(view.bids.items()):
        if seat != view.seat:
            played = worlds.layout.mask(card for player, card in plays if player == seat)
            dealt = worlds.hands[view.rules.seats.index(seat)] | played
            miss = count.expected(dealt, place, bid_so_far).clip(0) - bid
            spread = _DEALER_SPREAD if seat == view.dealer else _BID_SPREAD
            weights *= np.exp(-((miss / spread) ** 2) / 2) + _WILD_BID
        bid_so_far += bid
    return weights
