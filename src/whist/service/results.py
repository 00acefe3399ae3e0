"""A person's games won and lost, game by game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from whist.bots import LEVELS
from whist.games import GAMES, Variant, side_of
from whist.tables.kept import Result
from whist.tables.options import Kind, Mode
from whist.tables.shapes import Level


@dataclass(frozen=True, slots=True)
class LevelResults:
    level: Level
    mode: Mode
    played: int
    won: int


@dataclass(frozen=True, slots=True)
class GameResults:
    game: str
    title: str
    played: int
    """The games that were played to their end, or until this person was out."""
    won: int
    """A shared win counts."""
    hands: int
    by_level: list[LevelResults]


def by_game(results: Sequence[Result]) -> list[GameResults]:
    """Replayed deals count for nothing."""
    counted = [result for result in results if result.brief.kind is Kind.GAME]
    return [
        _of_game(variant, own)
        for variant in GAMES.values()
        if (own := [result for result in counted if result.game == variant.name])
    ]


def _of_game(variant: Variant, hands: list[Result]) -> GameResults:
    ends = list(filter(_ends_game, hands))
    plain = list(_ends_without_engines(hands))
    by_level = [
        LevelResults(level, mode, len(games), _won(games))
        for mode, level in product(Mode, LEVELS)
        if (games := [it for it in plain if (it.brief.mode, it.brief.level) == (mode, level)])
    ]
    return GameResults(variant.name, variant.title, len(ends), _won(ends), len(hands), by_level)


def _ends_game(result: Result) -> bool:
    return bool(result.brief.won_by) or result.seat in result.brief.out


def _ends_without_engines(hands: list[Result]) -> Iterator[Result]:
    """A game belongs to no level if an outside engine had a seat in any hand of it."""
    with_engine: dict[str, bool] = {}
    for it in hands:
        with_engine[it.table_id] = with_engine.get(it.table_id) or bool(it.brief.engines)
        if _ends_game(it) and not with_engine.pop(it.table_id):
            yield it


def _won(ends: list[Result]) -> int:
    return sum(side_of(result.seat) in result.brief.won_by for result in ends)
