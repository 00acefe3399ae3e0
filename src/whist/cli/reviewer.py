"""The coach, for a command: in a worker, because the solver can be stopped in no other way."""

import asyncio
from collections.abc import Iterator
from contextlib import closing, contextmanager

from whist.cli.failure import CommandFailed
from whist.coach import Verdict, cards_of
from whist.coach.classic import of_the_family
from whist.games.solver import NoSolver
from whist.rules import Hand, Seat
from whist.service.coaching import reviewing
from whist.service.processes.workers import WorkerLost, Workers


class Reviewer:
    def __init__(self, runner: asyncio.Runner, workers: Workers) -> None:
        self._runner = runner
        self._workers = workers
        self.no_solver: NoSolver | None = None
        """Known once a chart has been asked for."""

    def chart(self, hand: Hand) -> list[int] | None:
        if not self.no_solver:
            try:
                return self._runner.run(reviewing.chart(self._workers, of_the_family(hand)))
            except NoSolver as lack:
                self.no_solver = lack
        return None

    @property
    def why_no_chart(self) -> str:
        return reviewing.without_solver(self.no_solver) if self.no_solver else reviewing.TOO_HARD

    def verdicts(self, hand: Hand, seat: Seat, solvable: bool) -> Iterator[Verdict]:
        played = of_the_family(hand)
        for index in cards_of(hand, seat):
            yield self._runner.run(reviewing.verdict(self._workers, played, index, solvable))


@contextmanager
def reviewer() -> Iterator[Reviewer]:
    with asyncio.Runner() as runner, closing(Workers(1, niceness=0, patience=300)) as workers:
        try:
            yield Reviewer(runner, workers)
        except WorkerLost:
            raise CommandFailed("The coach's process was stopped before it had finished.") from None
