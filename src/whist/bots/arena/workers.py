"""Sharing a match's deals among processes, each of which seats its players once."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Generator
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar, cast

from whist.bots.arena.outside import PlayerFailed

Result = TypeVar("Result")
SetUp = Callable[[ExitStack], Callable[[int], Result]]
"""Seats the players, and returns the function that plays the deal with a given index."""


def share_out(
    set_up: SetUp[Result], deals: int, jobs: int
) -> Generator[tuple[int, Result], None, None]:
    """Each deal's index and result, in the order that they finish."""
    if jobs == 1:
        yield from _play(set_up, range(deals))
        return
    with ExitStack() as workers:
        pipes = [_start(set_up, range(job, deals, jobs), workers) for job in range(jobs)]
        while pipes:
            for pipe in cast(list[Connection], wait(pipes)):
                result = _receive(pipe)
                if result is None:
                    pipes.remove(pipe)
                else:
                    yield result


def _play(set_up: SetUp[Result], indices: range) -> Generator[tuple[int, Result], None, None]:
    with ExitStack() as engines:
        play = set_up(engines)
        for index in indices:
            yield index, play(index)


def _start(set_up: SetUp[Result], indices: range, workers: ExitStack) -> Connection:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(set_up, indices, theirs))
    worker.start()
    theirs.close()
    for last_to_first in (ours.close, worker.join, worker.terminate):
        workers.callback(last_to_first)
    return ours


def _receive(pipe: Connection) -> tuple[int, Any] | None:
    try:
        message: tuple[int, Any] | Exception | None = pipe.recv()
    except EOFError:
        raise PlayerFailed("A process of the match died before its deals were played.") from None
    if isinstance(message, Exception):
        raise message
    return message


def _work(set_up: SetUp[Result], indices: range, pipe: Connection) -> None:
    # The parent handles Ctrl-C. Its terminate() must unwind the stack, to end outside engines.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    outcome = None
    try:
        for result in _play(set_up, indices):
            pipe.send(result)
    except Exception as error:
        outcome = error
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    with suppress(BrokenPipeError):
        pipe.send(outcome)
