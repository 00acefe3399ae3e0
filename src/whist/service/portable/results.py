"""A person's games won and lost, game by game."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Final, Literal

from whist.games import GAMES, Variant, side_of
from whist.games.decision import LEVELS
from whist.service.portable.past_hands import game_of
from whist.tables.records import Result
from whist.tables.shapes import Level
from whist.tables.stored_values import Kind, Mode

_MIXED: Final = "mixed"


@dataclass(frozen=True, slots=True)
class LevelResults:
    level: Level | Literal["mixed"]
    """Mixed, if it was changed during the game."""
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
    """Replayed deals count for nothing, and nor does what the computer played wholly for them."""
    counted = [it for it in results if it.brief.kind is Kind.GAME and not it.absent]
    return [
        _of_game(variant, own)
        for variant in GAMES.values()
        if (own := [result for result in counted if result.game == variant.name])
    ]


def _of_game(variant: Variant, hands: list[Result]) -> GameResults:
    games: dict[str, list[Result]] = defaultdict(list)
    for hand in hands:
        games[game_of(hand)].append(hand)
    ends = [(_level_of(game), game[-1]) for game in games.values() if _ends_game(game[-1])]
    by_level = [
        LevelResults(level, mode, len(alike), _won(alike))
        for mode, level in product(Mode, (*LEVELS, _MIXED))
        if (alike := [end for at, end in ends if (end.brief.mode, at) == (mode, level)])
    ]
    won = _won(end for _, end in ends)
    return GameResults(variant.name, variant.title, len(ends), won, len(hands), by_level)


def _ends_game(result: Result) -> bool:
    return bool(result.brief.won_by) or result.seat in result.brief.out


def _level_of(game: list[Result]) -> str | None:
    """A game belongs to no level if an outside engine had a seat in any hand of it."""
    if any(hand.brief.engines for hand in game):
        return None
    level, *others = {hand.brief.level for hand in game}
    return _MIXED if others else level


def _won(ends: Iterable[Result]) -> int:
    return sum(side_of(result.seat) in result.brief.won_by for result in ends)
