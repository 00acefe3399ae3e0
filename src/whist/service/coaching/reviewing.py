"""The parts of a review, made in workers, with a limit on the solver."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from whist import coach
from whist.coach.hindsight import NoSolver
from whist.rules import Hand
from whist.service.processes import jobs
from whist.service.processes.workers import Crashed, TooHard, Workers

T = TypeVar("T")

SOLVER_SECONDS = 5
"""Of processor time. A shuffled deal takes a fraction of one; a freak can take many minutes."""

TOO_HARD = "This deal is too unusual to work out with all cards seen, so it has no chart."


def without_solver(lack: NoSolver) -> str:
    return f"Cards are judged only from what their player knew, not with all cards seen. {lack}"


async def chart(workers: Workers, hand: Hand) -> list[int] | None:
    """None if the solver gives up. Raises `NoSolver` if there is none."""
    try:
        return await _solve(workers, partial(coach.double_dummy, hand))
    except TooHard:
        return None


async def verdict(
    workers: Workers, hand: Hand, index: int, solvable: bool, known: coach.Judgement | None = None
) -> coach.Verdict:
    """What the player knew is judged apart, so that it stands even if the solver gives up."""
    known = known or await workers.run(jobs.judgement, hand, index)
    if solvable:
        with suppress(TooHard):
            return await _solve(workers, partial(coach.judge_card, hand, index, known=known))
    return await workers.run(coach.verdict_without_hindsight, hand, index, known)


async def _solve(workers: Workers, job: Callable[[], T]) -> T:
    try:
        return await workers.run_within(SOLVER_SECONDS, job)
    except Crashed:
        # A library that does not suit the machine may take its process down, and raise nothing.
        try:
            await workers.run(jobs.try_the_solver)
        except Crashed:
            raise NoSolver.broken() from None
        raise
