"""The computer's turns. Whose turn it is follows from the log, so a restart needs no rescue."""

import time
from contextlib import suppress
from functools import partial

from whist.games import Decision, Hint, Variant, View
from whist.service.play.ledger import TableLedger
from whist.service.play.live_table import LiveTable
from whist.service.processes import jobs
from whist.service.processes.askers import ASKING, Asker, Gone, Interest
from whist.service.processes.background import Background
from whist.service.processes.budget import Budget
from whist.service.processes.engines.roster import Roster
from whist.service.processes.shares import QueueFull
from whist.service.processes.workers import WorkerLost
from whist.tables.actions.computing import if_still_due, moves_of, played_out

_POLLING_SECONDS = 1
DESERTED_SECONDS = 10
"""A table with no socket, about which nobody has asked for so long, waits until somebody does."""


class Computer:
    def __init__(self, ledger: TableLedger, background: Background, budget: Budget) -> None:
        self._ledger = ledger
        self._background = background
        self._budget = budget
        self.engines = Roster()

    def nudge(self, live: LiveTable) -> None:
        """Start playing at a table, if it is the computer's turn and it is not at work there."""
        is_due = live.table.computer_turn and (live.computer is None or live.computer.done())
        if is_due and _interest_in(live) is not Interest.GONE:
            live.computer = self._background.start(self._play_turns(live))

    async def _play_turns(self, live: LiveTable) -> None:
        # The next look at the table, or the sweep, takes it up again.
        with suppress(Gone, QueueFull):
            while (seat := live.table.computer_turn) and (play := live.table.play):
                table = live.table
                moves = played_out(table, play, seat)
                if engine := table.engine_seats.get(seat):
                    asker = self._asker_at(live)
                    moves = await self.engines.take_turn(engine, table, play.hand, seat, asker)
                elif not moves:
                    moves = moves_of(await self._decide(live, play.hand.view(seat)))
                async with live.lock:
                    await self._ledger.commit(live, partial(if_still_due, play.hand, moves))

    async def _decide(self, live: LiveTable, view: View) -> Decision:
        terms = live.table.terms
        if terms.level == "hard":
            with suppress(WorkerLost):
                job = partial(jobs.choose, terms.variant.name, terms.level, view)
                return await self._budget.move(self._asker_at(live), job)
        return terms.variant.quick_player(terms.level).choose(view)

    def _asker_at(self, live: LiveTable) -> Asker:
        """The first who came, of those who are there, or else of all."""
        players = [person.player for person in live.table.room.people]
        present = [player for player in players if player in live.attendance.present]
        name = (present or players or [live.table.id])[0]
        return Asker(name, self._budget.askers.household_of(name), partial(_interest_in, live))

    async def hint(self, variant: Variant, view: View) -> Hint:
        try:
            return await self._budget.move(ASKING.get(), partial(jobs.hint, variant.name, view))
        except WorkerLost:
            return variant.quick_hint(view)


def _interest_in(live: LiveTable) -> Interest:
    """A program may play with no socket, by asking for the view again and again."""
    silent = time.monotonic() - live.last_used
    if live.watchers or live.attendance.present or silent < _POLLING_SECONDS:
        return Interest.WAITING
    return Interest.UNSURE if silent < DESERTED_SECONDS else Interest.GONE
