"""What a move is worth, by what its player knows. Hard, Hint and the coach all ask here."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, Generic

from whist.games.decision import Seen
from whist.games.equals import runs_of_equals
from whist.games.moves import Move
from whist.games.search.appraisal import SURE, Appraisal, Gain
from whist.games.search.worlds import Worlds
from whist.games.view import View

_MOST_WORLDS = 16
_MOST_PLAY_OUTS = 22.5
"""For each world of a first round. Counting these, not seconds, gives every machine one verdict."""


class Evaluator(ABC, Generic[Seen]):
    """Each game has one. It keeps no state, and the same question always gets the same answer."""

    slip: ClassVar[float]
    """In the game's `unit`. A smaller loss is a matter of taste, however surely it is measured."""
    mistake: ClassVar[float]
    blunder: ClassVar[float]
    first_round: ClassVar[int] = 256
    """The worlds that a trial begins with."""

    @abstractmethod
    def likely_worlds(self, view: Seen, count: int, seed: int = 0) -> Worlds:
        """Worlds that fit the view, drawn more often where they fit what the others have done."""

    @abstractmethod
    def appraise(self, view: Seen, moves: Sequence[Move], worlds: Worlds) -> Appraisal:
        """What each of these legal moves is worth to the view's seat, in each of the worlds."""

    @abstractmethod
    def rivals(self, view: Seen, move: Move) -> Sequence[Move]:
        """The moves worth trying beside this one. None is its equal, or misses a sure thing."""

    def heeds_the_score(self, view: Seen) -> bool:
        """Whether the view's standing makes much difference to what its moves are worth."""
        return False

    def equals(self, view: Seen) -> Sequence[Sequence[Move]]:
        """All the legal moves, in runs that are worth the same. One run is no choice."""
        if set(view.moves) <= set(view.hand):
            return runs_of_equals(view, view.outstanding)
        return [[move] for move in view.moves]

    def worth(self, view: Seen, moves: Sequence[Move], worlds: int, seed: int = 0) -> Appraisal:
        """`appraise` in so many likely worlds. Each seed gives other worlds.

        Moves that are one choice, as discards are, may be given as one, with spaces between.
        """
        check_moves(view, moves)
        return self.appraise(view, moves, self.likely_worlds(view, worlds, seed))

    def trial(self, view: Seen, move: Move, rivals: Sequence[Move]) -> list[Gain]:
        """What each rival that lasted gains over the move, the greatest first.

        Worlds come in rounds. Rivals that fall behind drop out, and the trial ends when more
        would change nothing.
        """
        if set(rivals) <= {move}:
            return []
        return self._tried(view, move, rivals, self._is_settled)[0]

    def duel(self, view: Seen, move: Move, rival: Move) -> Appraisal:
        """All the play-outs of a `trial` against one other move, with their parts.

        A person may be waiting, so it ends too once a slip is sure and its size roughly known.
        """

        def is_settled(gains: Sequence[Gain]) -> bool:
            (gain,) = gains
            is_known = gain.worlds >= self.first_round // 2 and gain.shows(self.slip)
            is_known &= gain.stderr < max(self.slip / 2, gain.mean / 5)
            return is_known or self._is_settled(gains)

        return self._tried(view, move, [rival], is_settled)[1]

    def _tried(
        self,
        view: Seen,
        move: Move,
        rivals: Sequence[Move],
        is_settled: Callable[[list[Gain]], bool],
    ) -> tuple[list[Gain], Appraisal]:
        found = latest = self.worth(view, [move, *rivals], self.first_round)
        play_outs = int(_MOST_PLAY_OUTS * self.first_round)
        while True:
            play_outs -= len(latest.payoffs) * len(latest.repeats)
            drawn = len(found.payoffs[move])
            gains = _contenders(found, move, most=max(2, 1 + 4 * self.first_round // drawn))
            moves = [move, *(gain.move for gain in gains)]
            count = min(drawn, _MOST_WORLDS * self.first_round - drawn, play_outs // len(moves))
            if count < self.first_round // 2 or is_settled(gains):
                return gains, found
            latest = self.worth(view, moves, count, seed=drawn)
            found = found.followed_by(latest)

    def _is_settled(self, gains: Sequence[Gain]) -> bool:
        """Whether no rival can gain enough, or the best surely does and we know about how much."""
        best = gains[0]
        if best.worlds < self.first_round // 2:
            return False
        if all(gain.mean + 2 * gain.stderr < self.mistake for gain in gains):
            return best.mean < self.slip or best.is_sure
        is_precise = best.stderr < max(self.slip, best.mean / 10)
        return is_precise and best.mean - SURE * best.stderr > self.mistake


def check_moves(view: View, moves: Sequence[Move]) -> None:
    for move in " ".join(moves).split():
        view.check_move(move)


def _contenders(found: Appraisal, move: Move, most: int) -> list[Gain]:
    """The best few rivals, without any that the best surely beats."""
    gains = (found.gain(rival, move) for rival in found.payoffs if rival != move)
    few = sorted(gains, key=lambda gain: -gain.mean)[:most]
    return [gain for gain in few if not found.gain(few[0].move, gain.move).is_sure]
