"""The levels that a person can play against."""

from collections.abc import Callable
from functools import cache

from whist.games.classic.players.decision import Player
from whist.games.classic.players.easy import Easy
from whist.games.classic.players.normal import Normal
from whist.games.decision import LEVELS
from whist.games.errors import UnknownLevel


def _hard(*, with_search: bool = True) -> Player:
    from whist.games.classic.players.hard.player import Hard  # NumPy loads only when it is needed.

    return Hard(with_search)


_MAKERS: dict[str, Callable[[], Player]] = {
    "easy": Easy,
    "normal": Normal,
    "hard": _hard,
}


@cache
def player(level: str) -> Player:
    """The computer player of that level. It keeps no state, so one serves every table."""
    if level not in _MAKERS:
        raise UnknownLevel(f"{level!r:.40} is not a level: use {', '.join(LEVELS)}.")
    return _MAKERS[level]()


def quick_player(level: str) -> Player:
    """`player` without the search, so that it is quick enough for a server's own process."""
    return _hard(with_search=False) if level == "hard" else player(level)
