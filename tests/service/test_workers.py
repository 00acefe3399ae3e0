"""Limits on a job, and what becomes of the next."""

import asyncio
import os
import signal
import sys
import time
from contextlib import closing
from functools import partial

import pytest

from tests.coach.freak import freak_hand
from whist.coach import double_dummy
from whist.service.processes.workers import Crashed, TooHard, WorkerLost, Workers


def with_workers(scenario, size=1, patience=60):
    async def run():
        with closing(Workers(size, niceness=0, patience=patience)) as workers:
            await scenario(workers)

    asyncio.run(run())


def test_only_processor_time_makes_a_job_too_hard():
    async def scenario(workers):
        await workers.run_within(0.2, partial(time.sleep, 0.7))
        with pytest.raises(TooHard):
            await workers.run_within(0.2, partial(double_dummy, freak_hand(0)))
        assert await workers.run(abs, -1) == 1

    with_workers(scenario)


def test_a_job_that_hangs_is_lost_and_the_next_is_done():
    async def scenario(workers):
        with pytest.raises(WorkerLost) as lost:
            await workers.run(time.sleep, 600)
        assert lost.type is WorkerLost
        assert await workers.run(abs, -1) == 1

    with_workers(scenario, patience=1)


def test_a_death_costs_no_other_job_and_an_error_costs_no_worker():
    async def scenario(workers):
        dying = workers.run(signal.raise_signal, signal.SIGTERM)
        lost, slept = await asyncio.gather(
            dying, workers.run(time.sleep, 1), return_exceptions=True
        )
        # Windows does not say that it was a signal.
        assert type(lost) is (Crashed if sys.platform == "win32" else WorkerLost) and slept is None
        worker = await workers.run(os.getpid)
        with pytest.raises(ValueError):
            await workers.run(int, "ace")
        assert await workers.run(os.getpid) == worker

    with_workers(scenario, size=2)
