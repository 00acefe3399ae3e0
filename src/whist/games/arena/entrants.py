"""Who can enter a match: a level, a baseline, an outside engine, a `Player`, or two of these."""

import os
import re
import shlex
import shutil
from contextlib import ExitStack, closing
from functools import cached_property

from whist.games.decision import LEVELS, Player
from whist.games.engine.process import Engine
from whist.games.engine.warden import Warden
from whist.games.variant import Variant
from whist.rules import WhistError

Entrant = str | Player
Pair = tuple[Entrant, Entrant]
"""Partners. Where each plays alone, it is one entrant twice."""

_PLUS_OR_QUOTED = re.compile(r"""'[^']*'|"[^"]*"| \+ |\+""")


class UnknownEntrant(WhistError):
    """Text that is no level, no baseline and no command."""


def as_pair(variant: Variant, side: Entrant | Pair) -> Pair:
    """The two partners that one side of a match names, each checked."""
    if isinstance(side, str):
        pair: Pair = _split(variant, side)
    else:
        pair = side if isinstance(side, tuple) else (side, side)
    if pair[0] != pair[1] and not variant.rules_type.partnership:
        raise UnknownEntrant(f"{variant.title} has no partners: name one player for each side.")
    for entrant in pair:
        if isinstance(entrant, str) and not is_built_in(variant, entrant):
            _command_of(variant, entrant)
    return pair


def is_built_in(variant: Variant, name: str) -> bool:
    return name in LEVELS or name in variant.baselines


class Entry(ExitStack):
    """Makes players of entrants. The outside engines among them stop when it is closed."""

    def __init__(self, variant: Variant, timeout: float) -> None:
        super().__init__()
        self._variant, self._timeout = variant, timeout

    def partners(self, pair: Pair) -> tuple[Player, Player]:
        first = self._player(pair[0])
        return first, first if pair[1] == pair[0] else self._player(pair[1])

    def _player(self, entrant: Entrant) -> Player:
        variant = self._variant
        if not isinstance(entrant, str):
            return entrant
        if entrant in LEVELS:
            return variant.player(entrant)
        if entrant in variant.baselines:
            return variant.baselines[entrant]()
        engine = Engine(variant, _command_of(variant, entrant), self._timeout, self._warden)
        return self.enter_context(closing(engine))

    @cached_property
    def _warden(self) -> Warden:
        return self.enter_context(closing(Warden()))


def _split(variant: Variant, text: str) -> tuple[str, str]:
    """A command may hold a plus sign itself, so one splits only by a known name or by spaces."""
    for found in _PLUS_OR_QUOTED.finditer(text):
        halves = text[: found.start()].strip(), text[found.end() :].strip()
        by_a_name = found[0] == "+" and any(is_built_in(variant, half) for half in halves)
        if by_a_name or found[0] == " + ":
            return halves
    return text, text


def words_of(command: str) -> list[str]:
    """Split as a shell would. On Windows a backslash is part of a path, and escapes nothing."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if os.name == "nt":
        words.escape = ""
    try:
        return list(words)
    except ValueError as error:
        raise UnknownEntrant(f"Cannot read the command {command!r}: {error}.") from None


def _command_of(variant: Variant, text: str) -> list[str]:
    """The words of an engine's command. A refusal lists what else could have been named."""
    words = words_of(text)
    if not words or shutil.which(words[0]) is None:
        raise UnknownEntrant(
            f"{text!r} is not a level ({', '.join(LEVELS)}), a baseline "
            f"({', '.join(variant.baselines)}) or a command that can be run.{how_to_run(words)}"
        )
    return words


def how_to_run(words: list[str]) -> str:
    """A further sentence, if a command that cannot be run begins with a script."""
    if not words or not os.path.isfile(words[0]):  # noqa: PTH113 (Path raises for a long name.)
        return ""
    if words[0].endswith(".py"):
        return f' Try "{shlex.join(["python", *words])}".'
    return " That file must be executable, and named with its folder, as in ./bot."
