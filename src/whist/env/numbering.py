"""Between a game's moves, as a batch numbers them, and the simulator's choices from one menu."""

from functools import cache
from itertools import groupby

import numpy as np

from whist.env.packing import Piece, as_rows
from whist.games import Move
from whist.games.simulator import Masks, Numbers
from whist.games.simulator.cards import Flags
from whist.games.simulator.tables import Menu

_NEVER_LEGAL = 62


class Numbering:
    def __init__(self, moves: tuple[Move, ...], menu: Menu) -> None:
        pairs = [(choice, moves.index(move)) for choice, move in enumerate(menu) if move in moves]
        self.moves: Numbers = np.full(len(menu), -1)
        """By choice."""
        self._choices = np.full(len(moves) + 2, _NEVER_LEGAL)
        """By move, with one more at each end for the numbers that are none."""
        for choice, move in pairs:
            self.moves[choice], self._choices[move + 1] = move, choice
        runs = ([*run] for _, run in groupby(pairs, lambda pair: pair[1] - pair[0]))
        self._runs, self._size = [(*run[0], len(run)) for run in runs], len(moves)

    def choices(self, moves: Numbers) -> Numbers:
        return self._choices.take(moves + 1, mode="clip")

    def legal(self, options: Masks) -> Flags:
        """By hand and move."""
        runs = (
            Piece(move, count, options >> choice & 2**count - 1)
            for choice, move, count in self._runs
        )
        return as_rows(runs, len(options), self._size).view(bool)


numbering = cache(Numbering)
