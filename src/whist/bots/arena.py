"""Classic Whist's matches, which are for tricks, between players that take a `SeatView`."""

import statistics
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import cast

from whist import games
from whist.games.arena import InvalidMatch, PlayerFailed, UnknownEntrant, entrants
from whist.games.arena.match import standard_error
from whist.games.arena.runner import Match, Played, deal_number
from whist.games.classic import VARIANT
from whist.games.classic.hand import as_classic
from whist.games.classic.players.decision import Player
from whist.games.classic.variant import CardsOnly
from whist.rules import Card, Deal, Hand, Suit

__all__ = [
    "BASELINES",
    "InvalidMatch",
    "MatchResult",
    "PlayedDeal",
    "PlayerFailed",
    "Trump",
    "UnknownEntrant",
    "play_match",
]

BASELINES: tuple[str, ...] = tuple(VARIANT.baselines)

Entrant = str | Player
Pair = tuple[Entrant, Entrant]


class Trump(StrEnum):
    """How a match's deals get their trump."""

    TURNED = "turned"
    NAMED = "named"
    """The four suits in turn, with no card shown."""
    NONE = "none"


@dataclass(frozen=True, slots=True)
class PlayedDeal:
    """One deal of a match. Side A is N-S in its first hand, and E-W in its second."""

    index: int
    """Its place in the match, from 0."""
    number: int
    deal: Deal
    plays: tuple[tuple[Card, ...], ...]
    """The cards of each hand that was begun."""
    tricks: int | None
    """Side A's, out of 26. None if a player failed, which the last hand then stops just before."""

    @property
    def hands(self) -> tuple[Hand, ...]:
        return tuple(Hand.start(self.deal, plays) for plays in self.plays)


@dataclass(frozen=True, slots=True)
class MatchResult:
    tricks: tuple[int, ...]
    """For each deal, the tricks that side A took out of the 26 played."""

    @property
    def deals(self) -> int:
        return len(self.tricks)

    @property
    def edge(self) -> float:
        """Side A's mean tricks a hand above 6.5."""
        return statistics.fmean(self.tricks) / 2 - 6.5

    @property
    def stderr(self) -> float | None:
        """The standard error of `edge`. One deal is too few to have one."""
        return standard_error([taken / 2 for taken in self.tricks])


def play_match(
    a: Entrant | Pair,
    b: Entrant | Pair,
    deals: int,
    *,
    seed: int = 0,
    trump: Trump | str = Trump.TURNED,
    jobs: int = 1,
    timeout: float = 10.0,
    on_deal: Callable[[], object] = lambda: None,
    on_played: Callable[[PlayedDeal], object] | None = None,
) -> MatchResult:
    """Match two sides. Each is a `Player`, text as `whist match` takes it, or a tuple of two.

    The result does not depend on `jobs`, the number of processes; for more than one, players
    must pickle. `timeout` is the seconds that an outside engine has for each card. `on_played`
    is given each deal as it ends, even the one in which a player fails.
    """
    match = _ForTricks(VARIANT, VARIANT.new_game(), _pair(a), _pair(b), seed, timeout, Trump(trump))

    def report(played: Played) -> None:
        if on_played:
            on_played(match.in_full(played))
        if not played.failure:
            on_deal()

    return MatchResult(tuple(round(2 * ours) for ours, _ in match.play(deals, jobs, report)))


def _pair(side: Entrant | Pair) -> entrants.Pair:
    def seated(entrant: Entrant) -> entrants.Entrant:
        return entrant if isinstance(entrant, str) else CardsOnly(entrant)

    if isinstance(side, tuple):
        return entrants.as_pair(VARIANT, (seated(side[0]), seated(side[1])))
    return entrants.as_pair(VARIANT, seated(side))


@dataclass(frozen=True)
class _ForTricks(Match):
    trump: Trump

    def deal(self, game: games.Game, index: int) -> tuple[int, games.Deal]:
        number = deal_number(self.seed, index)
        if self.trump is Trump.TURNED:
            return number, game.deal(number)
        suit = tuple(Suit)[index % 4] if self.trump is Trump.NAMED else None
        return number, game.deal_with_trump(number, suit)

    def outcome(self, game: games.Game) -> Mapping[games.Side, int]:
        return game.sheet[0].tricks

    def in_full(self, played: Played) -> PlayedDeal:
        number, deal = self.deal(self.new_game, played.index)
        plays = cast(tuple[tuple[Card, ...], ...], played.moves)
        tricks = None if played.failure else round(2 * played.scores[0])
        return PlayedDeal(played.index, number, as_classic(deal), plays, tricks)
