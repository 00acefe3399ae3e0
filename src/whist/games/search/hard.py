"""Hard's loop: the network's favourite stands, unless another move does better in play-outs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from whist.games.decision import Seen
from whist.games.moves import Move
from whist.games.network.opinion import Opinion
from whist.games.search.appraisal import Appraisal
from whist.games.search.learned import Learned

CLOSE_CHOICE = "close-choice"

_AS_GOOD, _WORTH_TRYING = 0.3, 4.0
"""In log odds, below the favourite's."""
_MOST_TRIED = 3
_TURNS = 24_000
"""The most that one search plays. Counting these, not seconds, gives every machine one move."""
_MOST_WORLDS = 400
_STANDARD_ERRORS = 0.75
"""A small margin, since the network's second thoughts are often as good as its first."""


def is_clear(worth: Appraisal, move: Move, over: Move, standard_errors: float = 2) -> bool:
    gain = worth.gain(move, over)
    return gain.mean > standard_errors * gain.stderr


@dataclass(frozen=True)
class Finding:
    """The move that a search chose, and what its reason may cite.

    The parts of an appraisal are named by the sentences that tell of a gain in them.
    """

    move: Move
    usual: Move
    worth: Appraisal

    @property
    def is_gain(self) -> bool:
        return is_clear(self.worth, self.move, self.usual)

    def gain_in(self, part: str) -> float:
        return self.worth.parts[part].mean(self.move) - self.worth.parts[part].mean(self.usual)

    def first_clear(self, *parts: str, otherwise: str = CLOSE_CHOICE) -> str:
        """The first of the parts in which the move surely gains."""
        measures, moves = self.worth.parts, (self.move, self.usual)
        return next((it for it in parts if measures[it].gain(*moves).is_sure), otherwise)

    def chief_gain(self, *parts: str) -> str:
        """Where the parts are in one unit: the one that gains most, if that is clear."""
        return self.first_clear(max(parts or self.worth.parts, key=self.gain_in))


class Search(Generic[Seen]):
    """For one view. `usual` is Normal's move, which is the easiest to explain."""

    def __init__(self, evaluator: Learned[Seen, Any], view: Seen, usual: Move) -> None:
        self._evaluator, self._view, self._usual = evaluator, view, usual
        self.opinion: Opinion = evaluator.opinion(view)
        sound = evaluator.sound_moves(view)
        self.ranked = evaluator.ranked(self.opinion, [usual] * (usual in sound) + [*sound])
        """The sound moves, with the one that it would make without a search first."""
        if usual in self.ranked and self.doubt(usual) <= _AS_GOOD:
            self.ranked.sort(key=lambda move: move != usual)

    def doubt(self, move: Move) -> float:
        """How much less the network likes it than its favourite, in log odds."""
        best = max(map(self.opinion.liking, self.ranked))
        return 0 if move == self.ranked[0] else best - self.opinion.liking(move)

    def likely(self) -> list[Move]:
        return [move for move in self.ranked[:_MOST_TRIED] if self.doubt(move) < _WORTH_TRYING]

    def improve(self) -> Finding | None:
        """None if the usual move stands."""
        moves = self.likely()
        found = self.among(moves) if moves != [self._usual] else None
        return found if found and found.move != self._usual else None

    def among(self, moves: Sequence[Move]) -> Finding:
        """The usual move is played out too, so that a reason can tell the two apart."""
        worth = self.played_out([*dict.fromkeys([*moves, self._usual])])
        return Finding(self.best(worth), self._usual, worth)

    def played_out(self, moves: Sequence[Move]) -> Appraisal:
        worlds = min(_TURNS // (len(moves) * self.opinion.at.turns_left), _MOST_WORLDS)
        return self._evaluator.worth(self._view, moves, worlds, opinion=self.opinion)

    def best(self, worth: Appraisal) -> Move:
        """The favourite comes first. The usual move stands if nothing speaks against it."""
        sound, usual = [it for it in worth.payoffs if it in self.ranked], self._usual
        best = max(sound, key=worth.mean)
        move = best if is_clear(worth, best, sound[0], _STANDARD_ERRORS) else sound[0]
        if usual not in sound or worth.mean(usual) < worth.mean(move):
            return move
        is_a_tie = not worth.gain(move, usual).stderr
        return usual if is_a_tie or self.doubt(usual) < _WORTH_TRYING else move

    def is_for_the_game(self, found: Finding, points: str) -> bool:
        """Whether the part that has the hand's own points would have given a clearly worse move."""
        other = self.best(found.worth.parts[points])
        is_heeded = self._evaluator.heeds_the_score(self._view)
        return is_heeded and is_clear(found.worth, found.move, other, 2 * _STANDARD_ERRORS)
