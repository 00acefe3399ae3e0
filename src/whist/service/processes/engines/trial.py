"""Finding which games an engine plays, by having it open a hand of each."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from whist.games import DEFAULT, GAMES, Variant
from whist.games.engine.process import EngineExited, PlayerFailed
from whist.games.engine.warden import Warden
from whist.service.processes.engines.program import BadEngine, Program, ask

_DEAL = 1
_TURNS = 2


@dataclass(frozen=True, slots=True)
class Tried:
    program: Program
    games: tuple[str, ...]
    verdict: str
    """For the terminal alone, since it may hold the command."""


def try_out(program: Program, warden: Warden) -> Tried:
    """One that starts but fails in every game is still offered, so that it can be mended live."""
    began = time.monotonic()
    with ThreadPoolExecutor(len(GAMES)) as threads:
        outcomes = threads.map(partial(_failure_in, program, warden), GAMES.values())
        failures = dict(zip(GAMES, outcomes, strict=True))
    games = tuple(game for game, failure in failures.items() if failure is None)
    in_classic = failures[DEFAULT.name]
    if games:
        verdict = f"The engine {program.name} plays {', '.join(GAMES[it].title for it in games)}."
        why_not = f" It does not play {DEFAULT.title}: {in_classic}" if in_classic else ""
        return Tried(program, games, verdict + why_not)
    if isinstance(in_classic, EngineExited):
        _check_starts(program, warden, time.monotonic() - began + 0.5)
    verdict = f"The engine {program.name} is offered for {DEFAULT.title}, but failed a trial."
    return Tried(program, (DEFAULT.name,), f"{verdict} {in_classic}")


def _failure_in(program: Program, warden: Warden, variant: Variant) -> PlayerFailed | None:
    game = variant.new_game()
    hand = variant.start_hand(game.rules, game.deal(_DEAL).stored())
    try:
        with closing(program.start(variant, warden)) as process:
            for _ in range(_TURNS):
                if hand.turn:
                    hand = hand.play(ask(process, hand, hand.turn).move)
    except PlayerFailed as failure:
        return failure
    return None


def _check_starts(program: Program, warden: Warden, seconds: float) -> None:
    try:
        with closing(program.start(DEFAULT, warden)) as process:
            process.check_started(seconds)
    except EngineExited as failure:
        raise BadEngine(f"{program.name} cannot start. {failure}") from None
