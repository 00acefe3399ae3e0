"""The levels that a person can play against, and Hint."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from whist.games.classic.players.decision import Decision, Player
from whist.games.classic.players.easy import Easy
from whist.games.classic.players.normal import Normal
from whist.games.decision import LEVELS
from whist.games.errors import UnknownLevel
from whist.rules import SeatView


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


@dataclass(frozen=True, slots=True)
class Hint:
    decision: Decision
    """The card to mark. It always has a tip, and its `detail` speaks to the card's holder."""
    best: Decision | None = None
    """Another card that is clearly better, though no tip explains it."""


def hint(view: SeatView) -> Hint:
    """Hard's card or one as good that a tip explains, unless playing them out finds a better."""
    return _hint(view, with_search=True)


def quick_hint(view: SeatView) -> Hint:
    """`hint` with no search or trial, so that it is quick enough for a server's own process."""
    return _hint(view, with_search=False)


def _hint(view: SeatView, *, with_search: bool) -> Hint:
    # NumPy loads only when it is needed.
    from whist.games.classic.players.hard.hinting import advise

    return Hint(*advise(view, with_search=with_search))
