"""The computer's turns. Whose turn it is follows from the log, so a restart needs no rescue."""

from contextlib import suppress
from functools import partial

from whist.games import Decision, Hint, Variant
from whist.service import jobs
from whist.service.background import Background
from whist.service.engines.roster import Roster
from whist.service.ledger import Ledger
from whist.service.live_table import LiveTable
from whist.service.workers import WorkerLost, Workers, spare_cores
from whist.tables.actions.computing import if_still_due, moves_of, played_out
from whist.tables.table import Terms


class Computer:
    def __init__(self, ledger: Ledger, background: Background) -> None:
        self._ledger = ledger
        self._background = background
        self.workers = Workers(spare_cores(), niceness=5, patience=30)
        self.engines = Roster()

    def nudge(self, live: LiveTable) -> None:
        """Start playing at a table, if it is the computer's turn and it is not at work there."""
        if live.table.computer_turn and (live.computer is None or live.computer.done()):
            live.computer = self._background.start(self._play_turns(live))

    async def _play_turns(self, live: LiveTable) -> None:
        while (seat := live.table.computer_turn) and (play := live.table.play):
            moves = played_out(live.table, play, seat)
            if engine := live.table.engine_seats.get(seat):
                moves = await self.engines.take_turn(engine, live.table, play.hand, seat)
            elif not moves:
                moves = moves_of(await self._decide(live.table.terms, play.hand.view(seat)))
            async with live.lock:
                await self._ledger.commit(live, partial(if_still_due, play.hand, moves))

    async def _decide(self, terms: Terms, view: object) -> Decision:
        if terms.level == "hard":
            with suppress(WorkerLost):
                return await self.workers.run(jobs.choose, terms.variant.name, terms.level, view)
        return terms.variant.quick_player(terms.level).choose(view)

    async def hint(self, variant: Variant, view: object) -> Hint:
        try:
            return await self.workers.run(jobs.hint, variant.name, view)
        except WorkerLost:
            return variant.quick_hint(view)
