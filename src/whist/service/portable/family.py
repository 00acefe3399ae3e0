"""A family's games, added up by name: those on its score pads, and on a device that it shares."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from whist.games import Seat, side_of
from whist.pads.sheet import PadListed
from whist.service.portable import clock
from whist.service.portable.results import counted, ends_game, game_of
from whist.tables.records import Result, companions_of
from whist.tables.user_text import name_key


@dataclass(frozen=True)
class FamilyName:
    name: str
    played: int
    won: int


@dataclass(frozen=True)
class FamilyTotals:
    year: int | None
    """None for all the years together."""
    games: int
    names: list[FamilyName]


@dataclass(frozen=True)
class Family:
    pads: list[PadListed]
    totals: list[FamilyTotals]


@dataclass(frozen=True)
class _Finished:
    when: int
    won: dict[str, bool]
    """By name."""


def family(player: str, pads: Sequence[PadListed], results: Iterable[Result]) -> Family:
    """`results` are the player's and their companions', oldest first."""
    on_pads = (
        _Finished(pad.created, {name: name in pad.winners for name in pad.names})
        for pad in pads
        if pad.winners
    )
    games = sorted([*on_pads, *_shared(player, results)], key=lambda it: it.when)
    by_year: dict[int | None, list[_Finished]] = {None: games} if games else {}
    for game in reversed(games):
        by_year.setdefault(clock.moment(game.when).year, []).append(game)
    spelt = _spellings(games)
    return Family(
        sorted(pads, key=lambda pad: (pad.created, pad.id), reverse=True),
        [FamilyTotals(year, len(some), _added(some, spelt)) for year, some in by_year.items()],
    )


def _shared(player: str, results: Iterable[Result]) -> Iterator[_Finished]:
    games: dict[str, dict[Seat, Result]] = defaultdict(dict)
    for result in counted(results):
        games[game_of(result)][result.seat] = result
    for last_hands in games.values():
        ends = [it for it in last_hands.values() if ends_game(it)]
        is_over = len(ends) == len(last_hands) or any(it.brief.won_by for it in ends)
        if is_over and any(it.player == companions_of(player) for it in last_hands.values()):
            won = {it.name: side_of(it.seat) in it.brief.won_by for it in ends}
            yield _Finished(max(it.finished for it in ends), won)


def _spellings(games: Iterable[_Finished]) -> dict[str, str]:
    """The commonest way that each name was typed, or of those the first."""
    typed = Counter(name for game in games for name in game.won)
    return {name_key(name): name for name, _ in reversed(typed.most_common())}


def _added(games: Sequence[_Finished], spelt: dict[str, str]) -> list[FamilyName]:
    played = Counter(name_key(name) for game in games for name in game.won)
    won = Counter(name_key(name) for game in games for name, has in game.won.items() if has)
    in_order = sorted(played, key=lambda key: (-won[key], played[key], key))
    return [FamilyName(spelt[key], played[key], won[key]) for key in in_order]
