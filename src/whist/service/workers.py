"""Processes for slow thinking, so that the server's own never stalls."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class WorkerLost(Exception):
    """A worker died or hung. The next job gets a new one."""


class Workers:
    """A pool that starts with its first job, and yields the processor to the server."""

    def __init__(self, size: int, niceness: int, patience: float) -> None:
        self._size = size
        self._niceness = niceness
        self._patience = patience
        self._pool: ProcessPoolExecutor | None = None
        # Jobs wait here and not in the pool, so that `patience` times only the job itself.
        self._turns = asyncio.Semaphore(size)

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        async with self._turns:
            pool = self._pool = self._pool or self._new_pool()
            try:
                async with asyncio.timeout(self._patience):
                    return await asyncio.wrap_future(pool.submit(partial(job, *args, **kwargs)))
            except (BrokenProcessPool, OSError) as error:
                if pool is self._pool:
                    self.close()
                raise WorkerLost from error

    def _new_pool(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._size, context, _become_worker, (self._niceness,))

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            # Before Python 3.14 the pool has no public way to end a worker that is busy.
            for process in list((pool._processes or {}).values()):
                process.kill()
            pool.shutdown(wait=False)


def spare_cores() -> int:
    """One core is left to the server, and a large machine is not taken over."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(4, (cores or 1) - 1))


def _become_worker(niceness: int) -> None:
    for threads in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ[threads] = "1"
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    """A server that is killed outright cannot stop its workers, so they watch for it."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
