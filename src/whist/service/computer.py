"""The computer's turns. Whose turn it is follows from the log, so a restart needs no rescue."""

from functools import partial

from whist import bots
from whist.rules import Hand, SeatView, sure_card
from whist.service.background import Background
from whist.service.ledger import Ledger
from whist.service.live_table import LiveTable
from whist.tables.events import Event
from whist.tables.events.cards import Played
from whist.tables.parts import Reason
from whist.tables.table import Table


class Computer:
    def __init__(self, ledger: Ledger, background: Background) -> None:
        self._ledger = ledger
        self._background = background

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
        decision = bots.player(level).choose(view)
        tip = decision.tip.id if decision.tip else None
        return Played(decision.card, Reason(tip, decision.reason, decision.detail))

    async def hint(self, view: SeatView) -> bots.Hint:
        return bots.hint(view)


def _if_still_due(hand: Hand, played: Played, table: Table) -> tuple[Table, list[Event]]:
    """While the computer thought, a card may have been taken back, or played by another server."""
    if table.computer_turn and table.play and table.play.hand == hand:
        return played.apply(table), [played]
    return table, []
