"""A move's worth in Knock-out Whist: the chance of winning the game, after quick play.

It is the one game with no network, since a trained one played no better than this.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from whist.games.knockout.hand import TRUMP_CALLS
from whist.games.knockout.players.policy import Maxims
from whist.games.knockout.players.reading import KnockoutReading
from whist.games.knockout.players.sure_things import sure_moves
from whist.games.knockout.view import View
from whist.games.moves import Move
from whist.games.search import (
    Appraisal,
    Evaluator,
    Playout,
    Worlds,
    count,
    deal_worlds,
    play_out,
)
from whist.games.seats import Seat, clockwise_after
from whist.games.tricks import Ranking

Chances = NDArray[np.float64]

_CHOOSERS_ODDS = {0: 1.0, 1: 7.0, 2: 3.2, 3: 2.6, 4: 2.3, 5: 2.0, 6: 1.7}
"""By the next hand's cards: how many times likelier its chooser is than another to win the game."""
_DOGS_ODDS = 0.3
_ODD_CALL = 0.02
"""The weight of a world in which the trump was named from a shorter suit."""
_TRIES = 4


class ChanceOfTheGame(Evaluator[View]):
    slip, mistake, blunder = 0.02, 0.05, 0.15

    def likely_worlds(self, view: View, count: int, seed: int = 0) -> Worlds:
        chooser = view.facts["chooser"]
        if chooser in (None, view.seat):
            return deal_worlds(view, count, seed=seed)
        return deal_worlds(view, count, weigh=partial(_fit, view, chooser), tries=_TRIES, seed=seed)

    def rivals(self, view: View, move: Move) -> Sequence[Move]:
        """A suit far shorter than this is not named, and no lead is from the middle of a suit."""
        table = KnockoutReading(view)
        moves = sure_moves(table)
        if view.trump is None:
            least = len(table.mine(TRUMP_CALLS[move])) - 1
            return [it for it in moves if it != move and len(table.mine(TRUMP_CALLS[it])) >= least]
        if table.no_choice(table.cards[0]):
            return []
        if table.may_knock:
            return [other for other in moves if other != move]
        if not table.best:
            moves = [c for c in table.cards if c in moves and c not in table.fellows(c)[1:-1]]
        runs = ([card for card in run if card in moves] for run in table.runs if move not in run)
        # Of equal cards, a player leads the highest and follows with the lowest.
        return [run[0 if table.best else -1] for run in runs if run]

    def appraise(self, view: View, moves: Sequence[Move], worlds: Worlds) -> Appraisal:
        game, parts = outcome(view, _tricks(view, moves, worlds))
        return Appraisal(moves, game, worlds.repeats, parts)


def _fit(view: View, chooser: Seat, worlds: Worlds) -> Chances:
    """Whoever named the trump most likely named a longest suit."""
    layout, plays = worlds.layout, (play for trick in (*view.tricks, view.trick) for play in trick)
    played = layout.mask(card for seat, card in plays if seat == chooser)
    hand = worlds.hands[view.rules.seats.index(chooser)] | played
    lengths, trumps = count(layout.by_suit(hand)), count(hand & layout.trumps)
    as_long = (lengths == trumps).sum(axis=0)
    return np.where(trumps == lengths.max(axis=0), 1 / as_long, _ODD_CALL)


def outcome(view: View, taken: NDArray[np.int64]) -> tuple[Chances, dict[str, Chances]]:
    """By column, from the tricks that each seat has taken since the view: the chance of the game.

    Its parts are a trick taken, the naming of the next trump, and others who took none.
    """
    seats, next_cards = view.rules.seats, view.facts["cards"] - 1
    playing = [place for place, seat in enumerate(seats) if seat not in view.facts["out"]]
    me = playing.index(seats.index(view.seat))
    tricks = (taken + [[view.tricks_won[seat]] for seat in seats])[playing]
    safe, most = (tricks > 0).astype(np.float64), tricks == tricks.max(axis=0)
    naming = most / most.sum(axis=0)
    odds = safe + naming * (_CHOOSERS_ODDS[next_cards] - 1)
    if view.facts["life_left"]:
        odds += (1 - safe) * (_DOGS_ODDS if next_cards > 1 else 1)
    trickless = (1 - safe).sum(axis=0) - (1 - safe[me])
    parts = {"likelier-safe": safe[me], "likelier-most": naming[me], "likelier-out": trickless}
    return odds[me] / odds.sum(axis=0), parts


def _tricks(view: View, moves: Sequence[Move], worlds: Worlds) -> NDArray[np.int64]:
    """Each move in the same worlds: cards and knocks, or else calls of a trump."""
    policy = Maxims(view)
    if view.trump:
        return play_out(view, worlds, moves, policy).tricks
    seats = clockwise_after(view.dealer, view.rules.seats)
    leader = next(seat for seat in seats if view.cards_left[seat])
    named = [worlds.under(Ranking(TRUMP_CALLS[move])) for move in moves]
    ends = [Playout(view, each, leader=leader).finish(policy) for each in named]
    return np.hstack([end.tricks for end in ends])


EVALUATOR = ChanceOfTheGame()
