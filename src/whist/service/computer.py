"""The computer's turns. Whose turn it is follows from the log, so a restart needs no rescue."""

from contextlib import suppress
from functools import partial

from whist.games import Decision, Hand, Hint, Variant
from whist.service import jobs
from whist.service.background import Background
from whist.service.ledger import Ledger
from whist.service.live_table import LiveTable
from whist.service.workers import WorkerLost, Workers, spare_cores
from whist.tables.events import Event, apply
from whist.tables.events.cards import Moved
from whist.tables.parts import Reason
from whist.tables.table import Table, Terms


class Computer:
    def __init__(self, ledger: Ledger, background: Background) -> None:
        self._ledger = ledger
        self._background = background
        self.workers = Workers(spare_cores(), niceness=5, patience=30)

    def nudge(self, live: LiveTable) -> None:
        """Start playing at a table, if it is the computer's turn and it is not at work there."""
        if live.table.computer_turn and (live.computer is None or live.computer.done()):
            live.computer = self._background.start(self._play_turns(live))

    async def _play_turns(self, live: LiveTable) -> None:
        while (seat := live.table.computer_turn) and (play := live.table.play):
            for_its_owner = play.playing_out and live.table.room.owner(seat)
            if for_its_owner and (move := play.hand.sure_move()):
                moves: list[Event] = [Moved(move)]
            else:
                moves = moves_of(await self._decide(live.table.terms, play.hand.view(seat)))
            async with live.lock:
                await self._ledger.commit(live, partial(_if_still_due, play.hand, moves))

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


def moves_of(decision: Decision) -> list[Event]:
    reason = Reason(decision.tip, decision.reason, decision.detail)
    return [Moved(move, reason) for move in (decision.move, *decision.then)]


def _if_still_due(hand: Hand, moves: list[Event], table: Table) -> tuple[Table, list[Event]]:
    """While the computer thought, a move may have been taken back, or made by another server."""
    now = table.play.hand if table.play else None
    if table.computer_turn and now and (now.deal, now.history) == (hand.deal, hand.history):
        return apply(table, moves), moves
    return table, []
