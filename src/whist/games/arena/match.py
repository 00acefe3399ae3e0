"""A duplicate match: each deal is played with A as each side in turn, and B as all the others."""

import statistics
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from whist.bots.arena.duplicate import (
    InvalidMatch,
    check_match,
    deal_number,
    play_deals,
    standard_error,
)
from whist.bots.arena.outside import PlayerFailed, blame
from whist.games.arena.entrants import Entrant, check_entrant, seat_entrant
from whist.games.decision import Decision, Player
from whist.games.game import Game
from whist.games.hand import Hand
from whist.games.house_rules import Rules
from whist.games.registry import named
from whist.games.seats import Seat, Side, seat_label, side_of
from whist.games.variant import Contest
from whist.rules import IllegalPlay

_UNITS = {Contest.HAND: "points a hand", Contest.GAME: "wins a game"}

Scores = tuple[float, float]
Seating = Mapping[Side, Player]


@dataclass(frozen=True, slots=True)
class MatchResult:
    rules: Rules
    by: Contest
    scores: tuple[Scores, ...]
    """For each deal, what A scored on average, and what a side played by B did."""

    @property
    def deals(self) -> int:
        return len(self.scores)

    @property
    def unit(self) -> str:
        return _UNITS[self.by]

    @property
    def a_mean(self) -> float:
        return statistics.fmean(a for a, _ in self.scores)

    @property
    def b_mean(self) -> float:
        return statistics.fmean(b for _, b in self.scores)

    @property
    def edge(self) -> float:
        """How much more A scores than a side played by B."""
        return self.a_mean - self.b_mean

    @property
    def stderr(self) -> float | None:
        """The standard error of `edge`. One deal is too few to have one."""
        return standard_error([a - b for a, b in self.scores])


def play_match(
    game: str,
    a: Entrant,
    b: Entrant,
    deals: int,
    *,
    rules: Mapping[str, object] | None = None,
    by: Contest | str | None = None,
    seed: int = 0,
    jobs: int = 1,
    timeout: float = 10.0,
    on_deal: Callable[[], object] = lambda: None,
) -> MatchResult:
    """Match two entrants. Each is a `Player`, or text as `whist match` takes it.

    `rules` are `players` and the house rules. The result does not depend on `jobs`, the number
    of processes; for more than one, players must pickle. `timeout` is the seconds that an
    outside engine has for each move.
    """
    variant = named(game)
    sheet = variant.new_game(**rules or {})
    if by not in (None, *Contest):
        raise InvalidMatch(f"A match is by {' or by '.join(Contest)}.")
    contest = Contest(by or variant.matched_by)
    check_match(deals, jobs, timeout)
    check_entrant(a)
    check_entrant(b)
    set_up = partial(_set_up, game, (a, b), timeout, _Match(sheet, contest, seed))
    return MatchResult(sheet.rules, contest, play_deals(set_up, deals, jobs, on_deal))


@dataclass(frozen=True)
class _Match:
    new_game: Game
    by: Contest
    seed: int

    def play_all_ways(self, a: Player, b: Player, index: int) -> Scores:
        sides = self.new_game.rules.sides
        ours = theirs = Fraction()
        for side in sides:
            scores = self._play({**dict.fromkeys(sides, b), side: a}, index)
            ours += scores[side]
            theirs += Fraction(sum(scores.values()) - scores[side], len(sides) - 1)
        return float(ours / len(sides)), float(theirs / len(sides))

    def _play(self, seating: Seating, index: int) -> Mapping[Side, int | Fraction]:
        game = self._after_next_hand(self.new_game, seating, index)
        if self.by is Contest.HAND:
            return game.score
        while not game.is_over:
            game = self._after_next_hand(game, seating, index)
        return {side: Fraction(side in game.winners, len(game.winners)) for side in seating}

    def _after_next_hand(self, game: Game, seating: Seating, index: int) -> Game:
        number = deal_number(self.seed, index, len(game.sheet))
        hand = game.start_hand(game.deal(number))
        try:
            while seat := hand.turn:
                player = seating[side_of(seat)]
                hand = _after(hand, seat, player, player.choose(hand.view(seat)))
        except PlayerFailed as error:
            raise PlayerFailed(f"{error} That was in deal {number}.") from None
        return game.record(hand)


def _set_up(
    game: str, entrants: tuple[Entrant, Entrant], timeout: float, match: _Match, engines: ExitStack
) -> Callable[[int], Scores]:
    a, b = (seat_entrant(named(game), entrant, timeout, engines) for entrant in entrants)
    return partial(match.play_all_ways, a, b)


def _after(hand: Hand, seat: Seat, player: Player, decision: Decision) -> Hand:
    for move in (decision.move, *decision.then):
        try:
            if hand.turn != seat:
                raise IllegalPlay("Its turn was over.")
            hand = hand.play(move)
        except IllegalPlay as error:
            deed = f"made an illegal move, {move:.40}, as {seat_label(seat)}"
            raise blame(player, f"{deed}: {error}") from None
    return hand
