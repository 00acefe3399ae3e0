"""A duplicate match in any game, and its result."""

import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from whist.games.arena.entrants import Entrant, Pair, as_pair
from whist.games.arena.runner import InvalidMatch, Match, Scores
from whist.games.deal import Deal
from whist.games.game import Game
from whist.games.hand import Hand
from whist.games.house_rules import Rules
from whist.games.registry import named
from whist.games.seats import Side
from whist.games.variant import Contest

_UNITS = {Contest.HAND: "points a hand", Contest.GAME: "wins a game"}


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
    a: Entrant | Pair,
    b: Entrant | Pair,
    deals: int,
    *,
    rules: Mapping[str, object] | None = None,
    by: Contest | str | None = None,
    seed: int = 0,
    jobs: int = 1,
    timeout: float = 10.0,
    on_deal: Callable[[], object] = lambda: None,
) -> MatchResult:
    """Match two sides. Each is a `Player`, text as `whist match` takes it, or two partners.

    `rules` are `players` and the house rules. The result does not depend on `jobs`, the number
    of processes; for more than one, players must pickle. `timeout` is the seconds that an
    outside engine has for each move.
    """
    variant = named(game)
    sheet = variant.new_game(**rules or {})
    if by not in (None, *Contest):
        raise InvalidMatch(f"A match is by {' or by '.join(Contest)}.")
    contest = Contest(by or variant.matched_by)
    kind = _ForTheGame if contest is Contest.GAME else Match
    match = kind(variant, sheet, as_pair(variant, a), as_pair(variant, b), seed, timeout)
    scores = match.play(deals, jobs, lambda played: played.failure or on_deal())
    return MatchResult(sheet.rules, contest, scores)


class _ForTheGame(Match):
    def start(self, game: Game, deal: Deal) -> Hand:
        return game.start_hand(deal)

    def outcome(self, game: Game) -> Mapping[Side, Fraction] | None:
        if not game.is_over:
            return None
        return {side: Fraction(side in game.winners, len(game.winners)) for side in game.score}


def standard_error(by_deal: Sequence[float]) -> float | None:
    """That of the mean. One deal is too few to have one."""
    if len(by_deal) < 2:
        return None
    return float(statistics.stdev(by_deal) / len(by_deal) ** 0.5)
