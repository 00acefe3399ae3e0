"""The parts of a review, made in workers, with a limit on the solver."""

from contextlib import suppress
from functools import partial

from whist import coach
from whist.rules import Hand
from whist.service import jobs
from whist.service.workers import TooHard, Workers

SOLVER_SECONDS = 5
"""Of processor time. A shuffled deal takes a fraction of one; a freak can take many minutes."""

TOO_HARD = "This deal is too unusual to work out with all cards seen, so it has no chart."


async def chart(workers: Workers, hand: Hand) -> list[int] | None:
    """None if the solver gives up."""
    try:
        return await workers.run_within(SOLVER_SECONDS, partial(coach.double_dummy, hand))
    except TooHard:
        return None


async def verdict(
    workers: Workers, hand: Hand, index: int, solvable: bool, known: coach.Judgement | None = None
) -> coach.Verdict:
    """What the player knew is judged apart, so that it stands even if the solver gives up."""
    known = known or await workers.run(jobs.judgement, hand, index)
    if solvable:
        with suppress(TooHard):
            both = partial(coach.judge_card, hand, index, known=known)
            return await workers.run_within(SOLVER_SECONDS, both)
    return await workers.run(coach.verdict_without_hindsight, hand, index, known)
