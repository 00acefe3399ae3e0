"""The coach's work: done in low-priority workers, part by part, and kept once made."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from whist.rules import Seat
from whist.service import jobs
from whist.service.background import Background
from whist.service.workers import WorkerLost, Workers, spare_cores
from whist.store import analyses, hands
from whist.store.database import Database
from whist.store.hands import StoredHand
from whist.store.history import Result
from whist.tables.refusal import TooMany

MAX_WAITING = 100


@dataclass(frozen=True, slots=True)
class Review:
    """As much of a review as has been made."""

    chart: list[int] | None
    verdicts: list[dict[str, Any]]
    total: int

    @property
    def done(self) -> bool:
        return self.chart is not None and len(self.verdicts) == self.total


class Analysis:
    """Nothing is remembered about work that fails: whoever asks next starts what is missing."""

    def __init__(self, database: Database, background: Background) -> None:
        self._database = database
        self._background = background
        self.workers = Workers(spare_cores(), niceness=15, patience=300)
        self._under_way: dict[tuple[str, ...], asyncio.Task[None]] = {}
        self._backlog_turn = asyncio.Lock()

    async def review(self, hand: StoredHand, seat: Seat) -> Review:
        made = (await self._database.read(analyses.of_hands, [hand.id]))[hand.id]
        parts = [analyses.card_part(index) for index in hand.record.cards_chosen_by(seat)]
        verdicts = [made[part] for part in parts if part in made]
        review = Review(made.get(analyses.CHART), verdicts, len(parts))
        key = ("review", hand.id, seat)
        if not review.done and not self._start(key, partial(self._review, hand, seat)):
            raise TooMany("coach_busy", "The coach has a long queue. Try again in a minute.")
        return review

    def catch_up(self, purpose: str, pars: list[Result], reviews: list[Result]) -> None:
        """Work through someone's past hands, behind the reviews that people are looking at."""

        steps = [(result, self._par) for result in pars]
        steps += [(result, self._judge) for result in reviews]

        async def work() -> None:
            for result, step in steps:
                async with self._backlog_turn:
                    await self._reviews_finished()
                    if hand := await self._database.read(hands.find, result.hand_id):
                        await step(hand, result.seat)

        if steps:
            self._start(("backlog", purpose), work)

    def _start(self, key: tuple[str, ...], work: Callable[[], Awaitable[None]]) -> bool:
        """False if too much work of this kind is waiting already."""

        async def run() -> None:
            try:
                await work()
            except WorkerLost:
                pass
            finally:
                del self._under_way[key]

        if key not in self._under_way:
            if sum(other[0] == key[0] for other in self._under_way) >= MAX_WAITING:
                return False
            self._under_way[key] = self._background.start(run())
        return True

    async def _reviews_finished(self) -> None:
        while reviews := [task for key, task in self._under_way.items() if key[0] == "review"]:
            await asyncio.wait(reviews)

    async def _review(self, hand: StoredHand, seat: Seat) -> None:
        await self._make(hand, {analyses.CHART: partial(jobs.chart, hand.record.hand)})
        await self._judge(hand, seat)

    async def _judge(self, hand: StoredHand, seat: Seat) -> None:
        played, cards = hand.record.hand, hand.record.cards_chosen_by(seat)
        await self._make(
            hand, {analyses.card_part(i): partial(jobs.verdict, played, i) for i in cards}
        )

    async def _par(self, hand: StoredHand, seat: Seat) -> None:
        job = partial(jobs.par, hand.record.deal, seat, hand.record.level or "normal")
        await self._make(hand, {analyses.par_part(seat): job})

    async def _make(self, hand: StoredHand, parts: dict[str, Callable[[], object]]) -> None:
        made = (await self._database.read(analyses.of_hands, [hand.id]))[hand.id]
        for part, job in parts.items():
            if part not in made:
                await self._database.write(
                    analyses.keep, hand.id, part, await self.workers.run(job)
                )
