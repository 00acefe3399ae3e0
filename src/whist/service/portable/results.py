"""A person's results: their games won and lost, and the hands that their history lists."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Final, Literal

from whist.games import GAMES, Side, Variant, side_of
from whist.games.decision import LEVELS
from whist.service.portable import clock
from whist.service.portable.shapes import PastHand
from whist.tables.records import Result
from whist.tables.shapes import Level
from whist.tables.stored_values import Kind, Mode, is_withheld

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


def counted(results: Iterable[Result]) -> list[Result]:
    """Replayed deals count for nothing, and nor does what the computer played wholly for them."""
    return [it for it in results if it.brief.kind is Kind.GAME and not it.absent]


def by_game(results: Sequence[Result]) -> list[GameResults]:
    hands = counted(results)
    return [
        _of_game(variant, own)
        for variant in GAMES.values()
        if (own := [result for result in hands if result.game == variant.name])
    ]


def _of_game(variant: Variant, hands: list[Result]) -> GameResults:
    games: dict[str, list[Result]] = defaultdict(list)
    for hand in hands:
        games[game_of(hand)].append(hand)
    ends = [(_level_of(game), game[-1]) for game in games.values() if ends_game(game[-1])]
    by_level = [
        LevelResults(level, mode, len(alike), _won(alike))
        for mode, level in product(Mode, (*LEVELS, _MIXED))
        if (alike := [end for at, end in ends if (end.brief.mode, at) == (mode, level)])
    ]
    won = _won(end for _, end in ends)
    return GameResults(variant.name, variant.title, len(ends), won, len(hands), by_level)


def ends_game(result: Result) -> bool:
    return bool(result.brief.won_by) or result.seat in result.brief.out


def _level_of(game: list[Result]) -> str | None:
    """A game belongs to no level if an outside engine had a seat in any hand of it."""
    if any(hand.brief.engines for hand in game):
        return None
    level, *others = {hand.brief.level for hand in game}
    return _MIXED if others else level


def _won(ends: Iterable[Result]) -> int:
    return sum(side_of(result.seat) in result.brief.won_by for result in ends)


def past_hands(results: Iterable[Result]) -> list[PastHand]:
    """From the oldest first, to the newest first."""
    return [_line(result) for result in results][::-1]


def game_of(result: Result) -> str:
    """The same for the hands of one game. It does not give away the table's link."""
    return hashlib.sha256(f"{result.table_id} {result.games_before}".encode()).hexdigest()[:12]


def is_open(result: Result) -> bool:
    return not is_withheld(result.brief.secret_on, clock.today())


def won(result: Result, winner: Side | None) -> bool | None:
    """A game that the computer played wholly for someone is neither won nor lost by them."""
    return None if winner is None or result.absent else winner == side_of(result.seat)


def won_game(result: Result) -> bool | None:
    """None unless this hand ended the person's game. A shared win counts."""
    if result.absent or not ends_game(result):
        return won(result, result.brief.game_winner)
    return side_of(result.seat) in result.brief.won_by


def _line(result: Result) -> PastHand:
    brief = result.brief
    line: PastHand = {
        "id": result.hand_id if is_open(result) else None,
        "finished": clock.moment(result.finished),
        "game": game_of(result),
        "mode": brief.mode,
        "kind": brief.kind,
        "level": brief.level,
        "seat": result.seat,
        "trump": brief.trump,
        "tricks": result.tricks,
        "points": result.points,
        "par": result.par,
        "marks": result.marks,
        "won_game": won_game(result),
        "absent": result.absent,
    }
    if brief.engines:
        line["engines"] = brief.engines
    return line
