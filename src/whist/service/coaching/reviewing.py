"""The parts of a review, made in workers, with a limit on the solver."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from whist.coach import judge
from whist.coach.verdict import Judgement, Verdict
from whist.games import Hand
from whist.games.registry import played_under
from whist.games.solver import NoSolver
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
        return await _solve(workers, hand, partial(judge.chart, hand))
    except TooHard:
        return None


async def verdict(
    workers: Workers, hand: Hand, index: int, solvable: bool, known: Judgement | None = None
) -> Verdict:
    """What the player knew is judged apart, so that it stands even if the solver gives up."""
    known = known or await workers.run(judge.judgement_of, hand, index)
    job = partial(judge.verdict_on, hand, index, known)
    if solvable:
        with suppress(TooHard):
            return await _solve(workers, hand, partial(job, with_hindsight=True))
    return await workers.run(partial(job, with_hindsight=False))


async def _solve(workers: Workers, hand: Hand, job: Callable[[], T]) -> T:
    try:
        return await workers.run_within(SOLVER_SECONDS, job)
    except Crashed:
        # A library that does not suit the machine may take its process down, and raise nothing.
        try:
            await workers.run(_try_the_solver, hand)
        except Crashed:
            raise NoSolver.broken() from None
        raise


def _try_the_solver(like: Hand) -> None:
    """On an ordinary deal, to tell a solver that is broken from a deal that breaks it."""
    game = played_under(like.rules).new_game()
    judge.chart(game.start_hand(game.deal(1)))
