"""All the server's slow work: the workers that do it, and who has them when.

Each kind of work has a queue and places of its own, so that none waits for another kind.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from whist.service.processes import jobs
from whist.service.processes.askers import ASKING, Asker, Askers
from whist.service.processes.background import Background
from whist.service.processes.shares import Busy, QueueFull, Share, Shares, Turn
from whist.service.processes.workers import TooHard, WorkerLost, Workers, spare_cores
from whist.store import players
from whist.store.database import Database

T = TypeVar("T")

FEW_RESULTS = 250
"""So many can be read and added up in a few milliseconds."""
MOST_REVIEWS_EACH = 30
_MOST_MOVES_EACH = 1000
"""One for each table that a player can have, and as many hints."""
_MOST_ANSWERS_EACH = 10
_MOST_BACKLOGS_EACH = 10
_ANSWER_PLACES = 3


class CoachBusy(Busy):
    def __init__(self, message: str) -> None:
        super().__init__("coach_busy", message)


class Budget:
    def __init__(
        self, database: Database, background: Background, is_at_a_table: Callable[[str], bool]
    ) -> None:
        self._database = database
        self._background = background
        self.askers = Askers(is_at_a_table)
        cores = spare_cores()
        places = cores + 2
        self.players = Workers(places, niceness=5, patience=30)
        self.yielding_players = Workers(places, niceness=11, patience=30)
        """A free place is worth little while a flood has the cores, so a flood's work goes here."""
        self.coaches = Workers(places + _ANSWER_PLACES + 1, niceness=15, patience=300)
        self._moves = Shares.with_room_for_others(cores, places, _MOST_MOVES_EACH)
        self._answers = Shares(
            _ANSWER_PLACES,
            each=Share(1, part=1 / 2, burst=2),
            household=Share(_ANSWER_PLACES - 1, part=3 / 4, burst=4),
            most_each=_MOST_ANSWERS_EACH,
        )
        self.reviews = Shares.with_room_for_others(1, places, MOST_REVIEWS_EACH)
        self.spare_time = Shares.with_room_for_others(1, 1, _MOST_BACKLOGS_EACH)

    async def move(self, asker: Asker, job: Callable[[], T]) -> T:
        """Hard's move, or a hint."""
        turn = self._moves.join(asker)
        await turn.begin()
        workers = self.yielding_players if self._moves.is_flood(turn) else self.players
        running = _start(turn, workers, job)
        if self._moves.has_a_queue:
            self._background.start(self.players.keep_one_ready(jobs.prepare_to_play))
        return await _outcome(running)

    async def answer(
        self, job: Callable[[], T], *, little: bool = False, within: float | None = None
    ) -> T:
        """Do a short job that a request is waiting for, or raise `CoachBusy`.

        A little one, of a few milliseconds, is done at once: the request has had to take its turn.
        One that must end `within` so many seconds of the processor may raise `TooHard`.
        """
        if little:
            return job()
        try:
            turn = self._answers.join(ASKING.get())
            if self._answers.has_a_queue:
                prepare = partial(_prepare_to_answer, self._database.opener, job)
                self._background.start(self.coaches.keep_one_ready(prepare))
            await turn.begin()
            return await _outcome(_start(turn, self.coaches, job, within))
        except (QueueFull, WorkerLost) as error:
            if within and isinstance(error, TooHard):
                raise
            raise CoachBusy("The coach could not do that just now. Please try again.") from None

    async def read(self, reading: Callable[[Database], Awaitable[T]], *, little: bool) -> T:
        """Work on what is stored. Unless there is little of it, a worker reads it for itself.

        A thread would not do: it would hold Python's lock, and so the server, all the same.
        """
        if little:
            return await reading(self._database)
        return await self.answer(partial(_read_alone, self._database.opener, reading))

    def close(self) -> None:
        for workers in (self.players, self.yielding_players, self.coaches):
            workers.close()


def _start(
    turn: Turn, workers: Workers, job: Callable[[], T], within: float | None = None
) -> "asyncio.Task[T]":
    def end(running: "asyncio.Task[T]") -> None:
        turn.end()
        if not running.cancelled():
            running.exception()  # Its failure is nothing to report, if its asker has gone.

    running = asyncio.create_task(workers.run_within(within, job) if within else workers.run(job))
    running.add_done_callback(end)
    return running


async def _outcome(running: "asyncio.Task[T]") -> T:
    """A job that has begun is finished, for stopping it would cost the next one its worker."""
    await asyncio.wait([running])
    return running.result()


# All below runs in a worker.


def _prepare_to_answer(opener: Callable[[], Database], job: Callable[[], object]) -> None:
    """Being handed the job has imported its code. That and a first query are a worker's start."""
    _read_alone(opener, lambda database: database.read(players.by_token, ""))


def _read_alone(opener: Callable[[], Database], reading: Callable[[Database], Awaitable[T]]) -> T:
    async def read() -> T:
        database = opener()
        try:
            return await reading(database)
        finally:
            await database.close()

    return asyncio.run(read())
