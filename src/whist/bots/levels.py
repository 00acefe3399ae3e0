"""The levels that a person can play against."""

from collections.abc import Callable
from functools import cache

from whist.bots.decision import Player
from whist.bots.easy import Easy
from whist.bots.normal import Normal
from whist.rules import WhistError


def _hard(*, with_search: bool = True, with_reasons: bool = True) -> Player:
    from whist.bots.hard import Hard  # NumPy loads only when it is needed.

    return Hard(with_search, with_reasons)


_MAKERS: dict[str, Callable[[], Player]] = {
    "easy": Easy,
    "normal": Normal,
    "hard": _hard,
}

LEVELS: tuple[str, ...] = tuple(_MAKERS)


class UnknownLevel(WhistError):
    """A name that is not in `LEVELS`."""


@cache
def player(level: str) -> Player:
    """The computer player of that level. It keeps no state, so one serves every table."""
    if level not in _MAKERS:
        raise UnknownLevel(f"{level!r:.40} is not a level: use {', '.join(LEVELS)}.")
    return _MAKERS[level]()


def quick_player(level: str) -> Player:
    """`player` without the search, so that it is quick enough for a server's own process."""
    return _hard(with_search=False) if level == "hard" else player(level)


def silent_player(level: str) -> Player:
    """`player` where only the cards matter: Hard's reasons can cost more than its choice."""
    return _hard(with_reasons=False) if level == "hard" else player(level)
