"""Hard's loop: the network's favourite stands, unless another move does better in play-outs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from whist.games.cards import card_of
from whist.games.decision import Seen
from whist.games.moves import Move
from whist.games.network.opinion import Opinion
from whist.games.search.appraisal import SURE, Appraisal, Gain
from whist.games.search.learned import Learned

CLOSE_CHOICE = "close-choice"

_AS_GOOD, _WORTH_TRYING = 0.3, 4.0
"""In log odds, below the favourite's."""
_MOST_TRIED = 3
_TURNS = 24_000
"""The most that one search plays. Counting these, not seconds, gives every machine one move."""
_MOST_WORLDS = 400
_MARGIN, _MARGIN_FOR_A_DOUBT = 0.75, 0.5
"""In standard errors: what a rival must gain, and how much more for each log odds of doubt.

The network has often seen something that the worlds leave out.
"""
CLEAR = 2
"""Standard errors, for a gain that a reason may cite."""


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
        return self.worth.gain(self.move, self.usual).exceeds(CLEAR)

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
        if self._evaluator.sees_more_than_the_network(self._view):
            return self.ranked[: _MOST_TRIED + 1]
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
        """Of moves that do as well, the usual one."""
        first, *rivals = (move for move in self.ranked if move in worth.payoffs)
        beyond = {move: self._gain_beyond_doubt(worth.gain(move, first)) for move in rivals}
        beyond[first] = 0
        return max(beyond, key=lambda move: (beyond[move], move == self._usual, move == first))

    def _gain_beyond_doubt(self, gain: Gain) -> float:
        """A call must surely gain, since the understudy guesses the calls to come only roughly."""
        margin = _MARGIN_FOR_A_DOUBT * self.doubt(gain.move)
        margin += 0 if gain.move == self._usual else _MARGIN
        if self._evaluator.sees_more_than_the_network(self._view):
            margin = min(margin, SURE)
        elif not card_of(gain.move):
            margin = SURE
        return gain.mean - margin * gain.stderr

    def is_for_the_game(self, found: Finding, points: str) -> bool:
        """Whether the part that has the hand's own points would have given a clearly worse move."""
        other = self.best(found.worth.parts[points])
        is_heeded = self._evaluator.heeds_the_score(self._view)
        return is_heeded and found.worth.gain(found.move, other).exceeds(2 * _MARGIN)
