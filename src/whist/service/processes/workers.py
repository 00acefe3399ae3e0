"""Processes for slow thinking, so that the server's own never stalls."""

import asyncio
import ctypes
import math
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from typing import ParamSpec, TypeVar

from pebble import ProcessExpired, ProcessPool

from whist.games.arena.pools import close_pools

P = ParamSpec("P")
T = TypeVar("T")

_IDLE_SECONDS = 120
_STARTING_SECONDS = 30
_CPU_SECONDS = 30
_WATCH_SECONDS = 0.2
_OVER_BUDGET = 75
"""The exit status of a worker whose job has used up its processor time."""
_STOPPED = (-9, -15)
"""The statuses of a worker that was killed or terminated from outside."""


class WorkerLost(Exception):
    """A worker died, hung or was stopped. The next job gets a new one."""


class TooHard(WorkerLost):
    """A job used up its processor time. It would do so again, however quiet the machine."""


class Crashed(WorkerLost):
    """A worker died of its own accord."""


class Workers:
    """Up to `size` processes, which start as they are needed and yield to the server.

    Each is a pool of one. So a quiet server keeps a single warm worker, and the loss of one worker
    costs no other its job. A job has `patience` seconds by the clock, and a limit of processor
    time. Only the second says anything about the job: the first depends on what else is running.
    """

    def __init__(self, size: int, niceness: int, patience: float) -> None:
        self._niceness = niceness
        self._patience = patience
        self._turns = asyncio.Semaphore(size)
        self._started: set[ProcessPool] = set()
        self._idle: dict[ProcessPool, asyncio.TimerHandle] = {}
        self._preparing = False

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.run_within(_CPU_SECONDS, partial(job, *args, **kwargs))

    async def run_within(self, cpu_seconds: float, job: Callable[[], T]) -> T:
        async with self._turns:
            worker = self._take()
            try:
                if worker not in self._started:
                    self._started.add(worker)
                    # Being asked this starts its process and its threads, which takes a while.
                    await asyncio.to_thread(lambda: worker.active)
                # The pool's own limit runs only from when a worker has taken the job.
                async with asyncio.timeout(_STARTING_SECONDS + self._patience):
                    outcome = worker.submit(_budgeted, self._patience, cpu_seconds, job)
                    return await asyncio.wrap_future(outcome)
            except ProcessExpired as error:
                raise _loss(error.exitcode) from error
            except (BrokenProcessPool, OSError) as error:
                self._retire(worker)
                raise WorkerLost from error
            finally:
                self._rest(worker)

    async def keep_one_ready(self, prepare: Callable[[], None]) -> None:
        """Start another if none is idle, so that whoever comes next need not wait for that."""
        if not (self._idle or self._preparing or self._turns.locked()):
            self._preparing = True
            try:
                with suppress(WorkerLost):
                    await self.run(prepare)
            finally:
                self._preparing = False

    def _take(self) -> ProcessPool:
        while self._idle:
            worker, timer = self._idle.popitem()
            timer.cancel()
            if worker.active:
                return worker
            self._retire(worker)
        context = multiprocessing.get_context("spawn")
        return ProcessPool(1, 0, _become_worker, (self._niceness,), context)

    def _rest(self, worker: ProcessPool) -> None:
        def give_memory_back() -> None:
            if len(self._started) > 1:
                del self._idle[worker]
                self._retire(worker)

        if worker in self._started:
            loop = asyncio.get_running_loop()
            self._idle[worker] = loop.call_later(_IDLE_SECONDS, give_memory_back)

    def _retire(self, worker: ProcessPool) -> None:
        self._started.discard(worker)
        asyncio.get_running_loop().run_in_executor(None, close_pools, worker)

    def close(self) -> None:
        for timer in self._idle.values():
            timer.cancel()
        workers, self._started, self._idle = self._started, set(), {}
        close_pools(*workers)


def _loss(status: int) -> WorkerLost:
    if status == _OVER_BUDGET:
        return TooHard()
    return WorkerLost() if status in _STOPPED else Crashed()


def spare_cores() -> int:
    """One core is left to the server, and a large machine is not taken over."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(4, (cores or 1) - 1))


# All below runs in a worker.

_cpu_deadline = math.inf


def _become_worker(niceness: int) -> None:
    for threads in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ[threads] = "1"
    # A handler written in Python would have to wait for the solver to return.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if niceness:
        _yield_to_the_server(niceness)
    threading.Thread(target=_keep_watch, daemon=True).start()


def _yield_to_the_server(niceness: int) -> None:
    if sys.platform == "win32":
        # It has only one step down, short of running when nothing else does.
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(
            this_process, subprocess.BELOW_NORMAL_PRIORITY_CLASS
        )
    else:
        os.nice(niceness)


def _budgeted(cpu_seconds: float, job: Callable[[], T]) -> T:
    global _cpu_deadline
    _cpu_deadline = time.process_time() + cpu_seconds
    try:
        return job()
    finally:
        _cpu_deadline = math.inf


def _keep_watch() -> None:
    """The solver cannot be interrupted, and a server that is killed cannot stop its workers."""
    server = multiprocessing.parent_process()
    while server and server.is_alive():
        if time.process_time() > _cpu_deadline:
            os._exit(_OVER_BUDGET)
        server.join(_WATCH_SECONDS)
    os._exit(0)
