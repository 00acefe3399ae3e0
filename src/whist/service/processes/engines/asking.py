"""Asking an engine for a move, and trusting nothing in its answer."""

from dataclasses import replace

from whist.games import Decision, Hand, Seat
from whist.games.engine.process import (
    Engine,
    EngineExited,
    EngineSilent,
    IllegalAnswer,
    PlayerFailed,
    after,
)
from whist.tables.engines import Fault


def ask(engine: Engine, hand: Hand, seat: Seat) -> Decision:
    """A legal decision, or else `PlayerFailed`. It blocks until the engine has answered."""
    decision = engine.choose(hand.view(seat))
    move, *then = after(hand, engine, decision).history[len(hand.history) :]
    return replace(decision, move=move, then=tuple(then))


def fault_of(failure: PlayerFailed) -> Fault:
    """All that a table is told, since the failure's own words hold the command."""
    faults = {EngineSilent: Fault.SILENT, EngineExited: Fault.EXITED, IllegalAnswer: Fault.ILLEGAL}
    return faults.get(type(failure), Fault.GARBLED)
