"""Who can enter a match: a level, a baseline, an outside engine, a `Player`, or two of these."""

import os
import re
import shlex
import shutil
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing

from whist.bots.arena.baselines import PlainMaxims, RandomPlayer
from whist.bots.arena.outside import OutsideEngine
from whist.bots.decision import Player
from whist.bots.levels import LEVELS, silent_player
from whist.rules import WhistError


def _pimc20() -> Player:
    from whist.bots.pimc import Pimc  # NumPy loads only when it is needed.

    return Pimc(worlds=20)


_BASELINES: dict[str, Callable[[], Player]] = {
    "random": RandomPlayer,
    "maxims": PlainMaxims,
    "pimc20": _pimc20,
    "PIMC-20": _pimc20,
}

BASELINES: tuple[str, ...] = tuple(_BASELINES)

_PLUS_OR_QUOTED = re.compile(r"""'[^']*'|"[^"]*"| \+ |\+""")

Entrant = str | Player
Pair = tuple[Entrant, Entrant]


class UnknownEntrant(WhistError):
    """Text that is no level, no baseline and no command."""


def as_pair(side: Entrant | Pair) -> Pair:
    """The two partners that one side of a match names, each checked."""
    if isinstance(side, str):
        pair: Pair = _split(side)
    else:
        pair = side if isinstance(side, tuple) else (side, side)
    for entrant in pair:
        if isinstance(entrant, str) and not is_built_in(entrant):
            command_of(entrant, BASELINES)
    return pair


def seat_pair(pair: Pair, timeout: float, engines: ExitStack) -> tuple[Player, Player]:
    """Make the players. Outside engines stop when `engines` is closed."""
    first = _make(pair[0], timeout, engines)
    return first, first if pair[1] == pair[0] else _make(pair[1], timeout, engines)


def _make(entrant: Entrant, timeout: float, engines: ExitStack) -> Player:
    if not isinstance(entrant, str):
        return entrant
    if entrant in LEVELS:
        return silent_player(entrant)
    if entrant in _BASELINES:
        return _BASELINES[entrant]()
    return engines.enter_context(closing(OutsideEngine(command_of(entrant, BASELINES), timeout)))


def is_built_in(name: str) -> bool:
    return name in LEVELS or name in _BASELINES


def _split(text: str) -> tuple[str, str]:
    """A command may hold a plus sign itself, so one splits only by a known name or by spaces."""
    for found in _PLUS_OR_QUOTED.finditer(text):
        first, second = text[: found.start()].strip(), text[found.end() :].strip()
        if found[0] == " + " or (found[0] == "+" and any(map(is_built_in, (first, second)))):
            return first, second
    return text, text


def words_of(command: str) -> list[str]:
    """Split as a shell would."""
    try:
        return shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise UnknownEntrant(f"Cannot read the command {command!r}: {error}.") from None


def command_of(text: str, baselines: Sequence[str]) -> list[str]:
    """The words of an engine's command. A refusal lists what else could have been named."""
    words = words_of(text)
    if not words or shutil.which(words[0]) is None:
        raise UnknownEntrant(
            f"{text!r} is not a level ({', '.join(LEVELS)}), a baseline ({', '.join(baselines)}) "
            f"or a command that can be run.{how_to_run(words)}"
        )
    return words


def how_to_run(words: list[str]) -> str:
    """A further sentence, if a command that cannot be run begins with a script."""
    if not words or not os.path.isfile(words[0]):  # noqa: PTH113 (Path raises for a long name.)
        return ""
    if words[0].endswith(".py"):
        return f' Try "{shlex.join(["python", *words])}".'
    return " That file must be executable, and named with its folder, as in ./bot."
