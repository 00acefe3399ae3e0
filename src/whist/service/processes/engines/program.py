"""An engine as the command line gave it, and asking it for a move, with no trust in its answer."""

import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass, replace

from whist.games import Decision, Hand, Seat, Variant
from whist.games.arena.entrants import how_to_run, words_of
from whist.games.decision import LEVELS
from whist.games.engine.process import (
    Engine,
    EngineExited,
    EngineSilent,
    IllegalAnswer,
    PlayerFailed,
    after,
)
from whist.games.engine.warden import Warden
from whist.rules import WhistError
from whist.tables.engines import Fault

LONGEST_NAME = 20
_NAME = re.compile(rf"[^\W_][\w-]{{0,{LONGEST_NAME - 1}}}", re.ASCII)


class BadEngine(WhistError):
    """An `--engine` that cannot be offered."""


@dataclass(frozen=True, slots=True)
class Program:
    name: str
    command: list[str]
    timeout: float

    def start(self, variant: Variant, warden: Warden) -> Engine:
        return Engine(variant, self.command, self.timeout, warden)


def programs_in(flags: Iterable[str], timeout: float) -> list[Program]:
    """Each flag is NAME=COMMAND."""
    programs: dict[str, Program] = {}
    for flag in flags:
        name, equals, command = flag.partition("=")
        if not equals:
            raise BadEngine('--engine takes NAME=COMMAND, such as --engine "mine=python bot.py".')
        _check_name(name)
        if name.casefold() in programs:
            raise BadEngine(f"Two engines are called {name}: give each a name of its own.")
        programs[name.casefold()] = Program(name, _command(name, command), timeout)
    return list(programs.values())


def _check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise BadEngine(
            f"{name!r:.40} cannot name an engine: use up to {LONGEST_NAME} letters from A to Z, "
            "digits, hyphens and underscores, and begin with a letter or a digit."
        )
    if name.casefold() in LEVELS:
        raise BadEngine(f"{name} is the name of a level: give the engine another.")


def _command(name: str, text: str) -> list[str]:
    words = words_of(text)
    if not words:
        raise BadEngine(f"The engine {name} has no command after its = sign.")
    if shutil.which(words[0]) is None:
        cause = f"{words[0]!r} is not a program that can be run.{how_to_run(words)}"
        raise BadEngine(f"{name} cannot start: {cause}")
    return words


def ask(engine: Engine, hand: Hand, seat: Seat) -> Decision:
    """A legal decision, or else `PlayerFailed`. It blocks until the engine has answered."""
    decision = engine.choose(hand.view(seat))
    move, *then = after(hand, engine, decision).history[len(hand.history) :]
    return replace(decision, move=move, then=tuple(then))


def fault_of(failure: PlayerFailed) -> Fault:
    """All that a table is told, since the failure's own words hold the command."""
    faults = {EngineSilent: Fault.SILENT, EngineExited: Fault.EXITED, IllegalAnswer: Fault.ILLEGAL}
    return faults.get(type(failure), Fault.GARBLED)
