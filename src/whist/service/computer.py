"""The computer's turns. Whose turn it is follows from the log, so a restart needs no rescue."""

from contextlib import suppress
from functools import partial

from whist import bots
from whist.rules import Hand, SeatView, sure_card
from whist.service import jobs
from whist.service.background import Background
from whist.service.ledger import Ledger
from whist.service.live_table import LiveTable
from whist.service.workers import WorkerLost, Workers, spare_cores
from whist.tables.events import Event
from whist.tables.events.cards import Played
from whist.tables.parts import Reason
from whist.tables.table import Table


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
            view = play.hand.view(seat)
            if play.playing_out and live.table.room.owner(seat) and (card := sure_card(view)):
                played = Played(card)
            else:
                played = await self._choose(live.table.terms.level, view)
            async with live.lock:
                await self._ledger.commit(live, partial(_if_still_due, play.hand, played))

    async def _choose(self, level: str, view: SeatView) -> Played:
        decision = await self._decide(level, view)
        tip = decision.tip.id if decision.tip else None
        return Played(decision.card, Reason(tip, decision.reason, decision.detail))

    async def _decide(self, level: str, view: SeatView) -> bots.Decision:
        if level == "hard":
            with suppress(WorkerLost):
                return await self.workers.run(jobs.choose, level, view)
        return bots.quick_player(level).choose(view)

    async def hint(self, view: SeatView) -> bots.Hint:
        try:
            return await self.workers.run(bots.hint, view)
        except WorkerLost:
            return bots.quick_hint(view)


def _if_still_due(hand: Hand, played: Played, table: Table) -> tuple[Table, list[Event]]:
    """While the computer thought, a card may have been taken back, or played by another server."""
    if table.computer_turn and table.play and table.play.hand == hand:
        return played.apply(table), [played]
    return table, []
