"""Playing a duplicate match: each deal with A as each side in turn, and B as all the others."""

import hashlib
import multiprocessing
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import islice

from whist.games.arena.entrants import Entry, Pair
from whist.games.arena.pools import close_pools
from whist.games.deal import Deal
from whist.games.decision import Player
from whist.games.engine.process import PlayerFailed, after
from whist.games.game import Game
from whist.games.hand import Hand
from whist.games.moves import Move
from whist.games.seats import Seat, Side, side_of
from whist.games.variant import Variant
from whist.rules import WhistError

Scores = tuple[float, float]
"""What A scored on average, and what a side played by B did."""


class InvalidMatch(WhistError):
    """Numbers that make no match."""


@dataclass(frozen=True, slots=True)
class Played:
    """One deal of a match."""

    index: int
    moves: tuple[tuple[Move, ...], ...]
    """Those of each hand that was begun."""
    scores: Scores = (0, 0)
    failure: PlayerFailed | None = None


@dataclass(frozen=True)
class Match:
    """For the points of a game's first hand. A subclass plays for something else."""

    variant: Variant
    new_game: Game
    a: Pair
    b: Pair
    seed: int
    timeout: float

    def deal(self, game: Game, index: int) -> tuple[int, Deal]:
        number = deal_number(self.seed, index, len(game.sheet))
        return number, game.deal(number)

    def start(self, game: Game, deal: Deal) -> Hand:
        return replace(game.start_hand(deal), standing=None)

    def outcome(self, game: Game) -> Mapping[Side, int | Fraction] | None:
        """What each side has scored, once no further hand is to be played."""
        return game.score

    def play(
        self, deals: int, jobs: int, on_played: Callable[[Played], object]
    ) -> tuple[Scores, ...]:
        """Each deal's scores, in order. `on_played` is also given one that a failure cuts short."""
        if deals < 1 or jobs < 1 or not 0 < self.timeout <= 86400:
            raise InvalidMatch(
                "A match needs a deal, a job, and a timeout above 0 and within a day."
            )
        scores, jobs = {}, min(jobs, deals)
        with closing(_here(self, deals) if jobs == 1 else _shared(self, deals, jobs)) as finished:
            for played in finished:
                on_played(played)
                if played.failure:
                    raise played.failure
                scores[played.index] = played.scores
        return tuple(scores[index] for index in range(deals))


def deal_number(seed: int, *place: int) -> int:
    """128 bits, so that no engine can find the deal by trying numbers against its own cards."""
    name = " ".join(map(str, ("match", seed, *place)))
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:16])


class _Table:
    """A match's players, seated in one process."""

    def __init__(self, match: Match, entry: Entry) -> None:
        self._match, self._a, self._b = match, entry.partners(match.a), entry.partners(match.b)
        self._hands: list[Hand] = []

    def play_all_ways(self, index: int) -> Played:
        self._hands, sides = [], self._match.new_game.rules.sides
        ours = theirs = Fraction()
        try:
            for side in sides:
                scores = self._play(self._seating(side), index)
                ours += scores[side]
                theirs += Fraction(sum(scores.values()) - scores[side], len(sides) - 1)
        except PlayerFailed as failure:
            return replace(self._so_far(index), failure=failure)
        scored = float(ours / len(sides)), float(theirs / len(sides))
        return replace(self._so_far(index), scores=scored)

    def _so_far(self, index: int) -> Played:
        return Played(index, tuple(hand.history for hand in self._hands))

    def _seating(self, a_side: Side) -> Mapping[Seat, Player]:
        rules = self._match.new_game.rules
        return {
            seat: (self._a if side_of(seat) == a_side else self._b)[place // len(rules.sides)]
            for place, seat in enumerate(rules.seats)
        }

    def _play(self, seating: Mapping[Seat, Player], index: int) -> Mapping[Side, int | Fraction]:
        game, outcome = self._match.new_game, None
        while outcome is None:
            number, deal = self._match.deal(game, index)
            self._hands.append(hand := self._match.start(game, deal))
            try:
                while seat := hand.turn:
                    player = seating[seat]
                    self._hands[-1] = hand = after(hand, player, player.choose(hand.view(seat)))
            except PlayerFailed as error:
                raise PlayerFailed(f"{error} That was in deal {number}.") from None
            game = game.record(hand)
            outcome = self._match.outcome(game)
        return outcome


def _here(match: Match, deals: int) -> Generator[Played, None, None]:
    with Entry(match.variant, match.timeout) as entry:
        yield from map(_Table(match, entry).play_all_ways, range(deals))


def _shared(match: Match, deals: int, jobs: int) -> Generator[Played, None, None]:
    """In the order that they finish. Each process has its own copy of any engine."""
    from pebble import ProcessExpired, ProcessPool  # A match in one process needs none of it.

    pool = ProcessPool(jobs, 0, _join, (match,), multiprocessing.get_context("spawn"))
    to_come = iter(range(deals))
    begun: set[Future[Played]] = set()
    try:
        # A few are always waiting, so that no process is idle and a long match fills no memory.
        while begun := begun | {
            pool.submit(_play_in_a_worker, None, index)
            for index in islice(to_come, 4 * jobs - len(begun))
        }:
            finished, begun = wait(begun, return_when=FIRST_COMPLETED)
            # An engine that has failed fails its later deals too, and only the first tells why.
            yield from sorted((each.result() for each in finished), key=lambda played: played.index)
    except ProcessExpired:
        raise PlayerFailed("A process of the match died before its deals were played.") from None
    finally:
        close_pools(pool)


# All below runs in a worker.

_matches: list[Match] = []


def _join(match: Match) -> None:
    _matches.append(match)


@cache
def _table() -> _Table:
    """Its engines end with this process. It is not made on joining, where errors are lost."""
    [match] = _matches
    return _Table(match, Entry(match.variant, match.timeout))


def _play_in_a_worker(index: int) -> Played:
    return _table().play_all_ways(index)
