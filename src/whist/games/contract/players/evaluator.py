"""A move's worth in Contract Whist: its points less the others', played out by the maxims."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whist.games.contract.players.counting import Count
from whist.games.contract.players.policy import Maxims, bids_of
from whist.games.contract.players.reading import ContractReading
from whist.games.contract.players.stakes import is_even, stakes
from whist.games.contract.players.sure_things import sure_moves
from whist.games.contract.view import View
from whist.games.moves import Move, choice_of
from whist.games.search import Appraisal, Evaluator, Playout, Worlds, deal_worlds, play_out
from whist.games.search.evaluator import beside
from whist.games.search.playout import Numbers
from whist.games.seats import clockwise_after

MAKES = "makes-more-often"

_TRIES = 6
_BID_SPREAD, _DEALER_SPREAD = 0.55, 0.85
"""How far a bid is taken to stray from the count of its hand. The dealer's may have been barred."""
_WILD_BID = 0.02
"""The weight that is left to a world in which a bid makes no sense, since people's may not."""
_SPITE = 0.5
"""What the others' average counts for beside its own points. Their play is only a guess."""


class Points(Evaluator[View]):
    slip, mistake, blunder = 0.6, 1.5, 4.5

    def likely_worlds(self, view: View, count: int, seed: int = 0) -> Worlds:
        if not view.bids:
            return deal_worlds(view, count, seed=seed)
        return deal_worlds(view, count, weigh=partial(_fit, view), tries=_TRIES, seed=seed)

    def rivals(self, view: View, move: Move) -> Sequence[Move]:
        table = ContractReading(view)
        if not view.is_bidding:
            return beside(table, move, sure_moves(table))
        return [it for it in sure_moves(table) if 0 < abs(_tricks(it) - _tricks(move)) <= 2]

    def appraise(self, view: View, moves: Sequence[Move], worlds: Worlds) -> Appraisal:
        seats, bids = view.rules.seats, bids_of(view, len(moves) * len(worlds))
        if view.is_bidding:
            end = _bid_out(view, worlds, moves, bids).finish(Maxims(view, bids))
        else:
            end = play_out(view, worlds, moves, Maxims(view, bids))
        tricks = end.tricks + np.array([[view.tricks_won[seat]] for seat in seats])
        parts = _parts(view, bids, tricks)
        return Appraisal(moves, np.sum([*parts.values()], axis=0), worlds.repeats, parts)


def _parts(view: View, bids: Numbers, tricks: Numbers) -> dict[str, NDArray[Any]]:
    """A seat's points less some of the others', each part under the sentence for a gain in it."""
    rules, (anyway, prize) = view.rules, stakes(view.rules)
    me, per_rival = rules.seats.index(view.seat), _SPITE / (rules.players - 1)
    points = prize[bids] * (tricks == bids)
    parts: dict[str, NDArray[Any]] = {MAKES: points[me]}
    if rules.scoring == "tricks":
        parts["takes-more"] = tricks[me] * (1 + per_rival)
    elif rules.scoring == "difference":
        points = points + anyway[bids, tricks]
        parts["misses-by-less"] = points[me] - parts[MAKES]
    spoils = "spoils-more" if is_even(rules) else "costs-others-more"
    return {**parts, spoils: (points[me] - points.sum(axis=0)) * per_rival}


def prize_after(view: View, move: Move) -> int:
    """What is gained by making the bid: this move, or the one made already."""
    return int(stakes(view.rules).prize[_tricks(move) if view.is_bidding else view.bids[view.seat]])


def chance_of_making(view: View, worth: Appraisal, move: Move) -> float:
    return worth.parts[MAKES].mean(move) / prize_after(view, move)


def _tricks(bid: Move) -> int:
    return int(choice_of(bid))


def _bid_out(view: View, worlds: Worlds, moves: Sequence[Move], bids: Numbers) -> Playout:
    """Fills in `bids`. Those who bid later do so as Normal would, having heard each of these."""
    seats, order = view.rules.seats, clockwise_after(view.dealer, view.rules.seats)
    at, count = Playout(view, worlds, len(moves), leader=order[0]), Count(view)
    bids[seats.index(view.seat)] = np.array([*map(_tricks, moves)])[at.copy]
    for place in range(len(view.bids) + 1, len(seats)):
        seat = seats.index(order[place])
        bids[seat] = count.bid(at.hands[seat], place, bids.sum(axis=0))
    return at


def _fit(view: View, worlds: Worlds) -> NDArray[np.float64]:
    """How well the bids suit the hands that each world says were dealt."""
    count, weights, bid_so_far = Count(view), np.ones(len(worlds)), 0
    for place, (seat, bid) in enumerate(view.bids.items()):
        if seat != view.seat:
            miss = count.aimed(worlds.dealt(view, seat), place, bid_so_far).clip(0) - bid
            spread = _DEALER_SPREAD if seat == view.dealer and view.rules.hook else _BID_SPREAD
            weights *= np.exp(-((miss / spread) ** 2) / 2) + _WILD_BID
        bid_so_far += bid
    return weights


EVALUATOR = Points()
