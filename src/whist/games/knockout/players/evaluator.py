"""A move's worth in Knock-out Whist: the chance of winning the game."""

from pathlib import Path

import numpy as np

from whist.games.knockout.players.reading import KnockoutReading
from whist.games.knockout.players.sight import Sight
from whist.games.knockout.players.sure_things import sure_moves
from whist.games.knockout.simulator import Tables
from whist.games.knockout.view import View
from whist.games.moves import Move
from whist.games.search.learned import Chances, Learned, Parts

_CHOOSERS_ODDS = {0: 1.0, 1: 7.0, 2: 3.2, 3: 2.6, 4: 2.3, 5: 2.0, 6: 1.7}
"""By the next hand's cards: how many times likelier its chooser is than another to win the game."""
_DOGS_ODDS = 0.3


class ChanceOfTheGame(Learned[View, Tables]):
    slip, mistake, blunder = 0.02, 0.05, 0.15
    tables, sight, weights = Tables, Sight, Path(__file__).with_name("weights.npz")

    def sound_moves(self, view: View) -> list[Move]:
        """Of equal cards, the highest is led."""
        moves = sure_moves(KnockoutReading(view))
        return moves if view.trick.plays else moves[::-1]

    def payoffs(self, end: Tables) -> Chances:
        is_safe, next_cards = end.tricks > 0, end.size - 1
        odds = is_safe + _naming(end) * (_CHOOSERS_ODDS[next_cards] - 1)
        if end.life_left:
            odds += ~is_safe * (_DOGS_ODDS if next_cards > 1 else 1)
        chances: Chances = odds / odds.sum(axis=0)
        return chances

    def parts(self, end: Tables, seat: int) -> Parts:
        is_safe = end.tricks > 0
        return {
            "likelier-safe": is_safe[seat],
            "likelier-most": _naming(end)[seat],
            "likelier-out": np.delete(~is_safe, seat, axis=0).sum(axis=0),
        }


def _naming(end: Tables) -> Chances:
    """By seat: the chance of naming the next trump."""
    has_most = end.tricks == end.tricks.max(axis=0)
    chances: Chances = has_most / has_most.sum(axis=0)
    return chances


EVALUATOR = ChanceOfTheGame()
