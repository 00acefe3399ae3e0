"""The evaluator of a game that has networks: worlds as the player believes them to lie, played out
by its understudy in every seat.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any, ClassVar, Generic

import numpy as np
from numpy.typing import NDArray
from typing_extensions import TypeVar

from whist.games.cards import AnyCard
from whist.games.decision import Seen
from whist.games.hidden import Hidden
from whist.games.moves import Move
from whist.games.network.opinion import Opinion, chances_of, favourites
from whist.games.network.sight import Sight
from whist.games.search.appraisal import Appraisal
from whist.games.search.evaluator import Evaluator, check_moves
from whist.games.search.worlds import Worlds, deal_worlds
from whist.games.seats import Seat
from whist.games.simulator import Dealt, Tables

Seated = TypeVar("Seated", bound=Tables, default=Tables)
Parts = Mapping[str, NDArray[Any]]
Chances = NDArray[np.float64]

_MOST_RIVALS = 3
_MOST_WEIGHED, _TRIES = 3, 6
_WILD_BID = 0.02
"""The weight that is left to a world in which a bid makes no sense, since people's may not."""
_FOR_A_POINT = 0.05
"""So that a hand which cannot change who wins is still played properly."""


def in_points(end: Tables, gain: Chances, slope: Chances) -> Chances:
    """A gain in the chance of the game, where one more point would add `slope` to that chance."""
    points: Chances = gain / slope + _FOR_A_POINT * end.edges()
    return points


class Learned(Evaluator[Seen], Generic[Seen, Seated]):
    first_round = 128
    tables: ClassVar[type[Tables]]
    sight: ClassVar[type[Sight[Any]]]
    weights: ClassVar[Path]

    @abstractmethod
    def sound_moves(self, view: Seen) -> Sequence[Move]:
        """Those that Hard may make: they miss no sure thing, and break no convention."""

    @abstractmethod
    def payoffs(self, end: Seated) -> NDArray[Any]:
        """By seat: what each finished hand is worth."""

    @abstractmethod
    def parts(self, end: Seated, seat: int) -> Parts:
        """Other measures of them for one seat, each under the sentence for a gain in it."""

    def hidden(self, view: Seen) -> Hidden:
        return Hidden.of(view)

    def is_bidding(self, view: Seen) -> bool:
        """Whether every move so far is a bid."""
        return False

    def sees_more_than_the_network(self, view: Seen) -> bool:
        """Whether `payoffs` count something that the network is not told, such as the score."""
        return False

    def belief(self, opinion: Opinion, seat: Seat, cards: Sequence[AnyCard]) -> NDArray[np.float32]:
        return opinion.belief(seat, cards)

    def opinion(self, view: Seen) -> Opinion:
        view.check_turn()
        return Opinion(view, self.sight(self.tables.seen_in(view)), self.weights)

    def ranked(self, opinion: Opinion, sound: Sequence[Move]) -> list[Move]:
        """The network's favourite first. Of equal cards, only the first of those given."""
        one_each = {opinion.slots[move]: move for move in reversed(sound)}
        return sorted(one_each.values(), key=opinion.liking, reverse=True)

    def rivals(self, view: Seen, move: Move) -> Sequence[Move]:
        opinion = self.opinion(view)
        ranked = self.ranked(opinion, self.sound_moves(view))
        return [it for it in ranked if opinion.slots[it] != opinion.slots[move]][:_MOST_RIVALS]

    def likely_worlds(self, view: Seen, count: int, seed: int = 0) -> Worlds:
        return self._believed(view, self.opinion(view), count, seed)

    def appraise(self, view: Seen, moves: Sequence[Move], worlds: Worlds) -> Appraisal:
        return self._played_out(self.opinion(view), moves, worlds)

    def worth(
        self,
        view: Seen,
        moves: Sequence[Move],
        worlds: int,
        seed: int = 0,
        opinion: Opinion | None = None,
    ) -> Appraisal:
        """`opinion` is that of the view, if it has been asked already."""
        check_moves(view, moves)
        opinion = opinion or self.opinion(view)
        return self._played_out(opinion, moves, self._believed(view, opinion, worlds, seed))

    def _believed(self, view: Seen, opinion: Opinion, count: int, seed: int) -> Worlds:
        """A few bids are weighed exactly. Too few worlds would fit more, or the cards played."""
        calls = sum(seat != view.seat for seat, _ in view.history)
        if self.is_bidding(view) and calls <= _MOST_WEIGHED:
            weigh = partial(self._fit, view)
            return deal_worlds(view, count, weigh=weigh, tries=_TRIES if calls else 1, seed=seed)
        belief = partial(self.belief, opinion)
        return deal_worlds(view, count, self.hidden(view), seed=seed, belief=belief)

    def _fit(self, view: Seen, worlds: Worlds) -> Chances:
        """By world: how likely the others would have been to bid as they did."""
        at = self.tables(view, Dealt.seen_in(view)).take(np.zeros(len(worlds), np.intp))
        at.lay_out(worlds.numbered(), worlds.seed)
        fit = np.ones(len(worlds))
        for seat, move in view.history:
            choice = at.menu.index(move)
            if seat != view.seat:
                fit *= chances_of(choice, self.sight(at), self.weights) + _WILD_BID
            at.step(np.full(len(at), choice))
        return fit

    def _played_out(self, opinion: Opinion, moves: Sequence[Move], worlds: Worlds) -> Appraisal:
        view, count = opinion.view, len(worlds)
        at = opinion.at.take(np.zeros(count, np.intp))
        at.lay_out(worlds.numbered(), worlds.seed)
        at = at.take(np.tile(np.arange(count), len(moves)))
        for step in zip_longest(*(move.split() for move in moves)):
            given = np.repeat([at.menu.index(move) if move else -1 for move in step], count)
            at.step(given if all(step) else np.where(given < 0, self._favourites(at), given))
        while at.menu:
            at.step(self._favourites(at))
        seat = at.seats.index(view.seat)
        return Appraisal(moves, self.payoffs(at)[seat], worlds.repeats, self.parts(at, seat))

    def _favourites(self, at: Tables) -> NDArray[np.intp]:
        return favourites(self.sight(at), self.weights)
