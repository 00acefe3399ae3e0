"""An engine's processes. Each serves one table, so no answer can reach another."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from whist.games import Decision, Hand, Seat, Variant
from whist.games.engine.process import Engine
from whist.games.engine.warden import Warden
from whist.service.processes.askers import Asker
from whist.service.processes.engines.program import Program, ask
from whist.service.processes.shares import Shares

MOST_PROCESSES = 8
_MOST_TABLES_EACH = 1000
_IDLE_SECONDS = 600


class Pool:
    """Tables beyond the limit wait in turn, and the longest idle process makes way."""

    def __init__(self, program: Program, warden: Warden) -> None:
        self._program, self._warden = program, warden
        self._turns = Shares.with_room_for_others(
            max(1, MOST_PROCESSES - 2), MOST_PROCESSES, _MOST_TABLES_EACH
        )
        # Its own threads, so that an engine that hangs holds up nothing else; some are for closing.
        self._threads = ThreadPoolExecutor(2 * MOST_PROCESSES)
        self._busy = 0
        self._idle: dict[str, tuple[Engine, float]] = {}
        """By table, with when each last answered; the longest idle first."""

    async def decide(
        self, table: str, variant: Variant, hand: Hand, seat: Seat, asker: Asker
    ) -> Decision:
        # A table may change its game, and a process plays one.
        table = f"{table} {variant.name}"
        async with self._turns.join(asker):
            own, _ = self._idle.pop(table, (None, 0))
            if self._busy + len(self._idle) >= MOST_PROCESSES:
                self._retire(next(iter(self._idle)))
            self._busy += 1
            try:
                job = self._threads.submit(self._ask, own, variant, hand, seat)
                process, decision = await asyncio.wrap_future(job)
            finally:
                self._busy -= 1
            if table in self._idle:
                self._retire(table)
            self._idle[table] = process, time.monotonic()
            return decision

    def _ask(
        self, own: Engine | None, variant: Variant, hand: Hand, seat: Seat
    ) -> tuple[Engine, Decision]:
        process = own or self._program.start(variant, self._warden)
        try:
            return process, ask(process, hand, seat)
        except Exception:
            process.close()
            raise

    def retire_the_idle(self, seconds: float = _IDLE_SECONDS) -> None:
        for table, (_, since) in list(self._idle.items()):
            if time.monotonic() - since >= seconds:
                self._retire(table)

    def _retire(self, table: str) -> None:
        process, _ = self._idle.pop(table)
        self._threads.submit(process.close)

    def close(self) -> None:
        """Idle processes get a moment to end by themselves. Those at work are the warden's."""
        with ThreadPoolExecutor(MOST_PROCESSES) as closers:
            for process, _ in self._idle.values():
                closers.submit(process.close)
        self._idle.clear()
        self._threads.shutdown(wait=False)
