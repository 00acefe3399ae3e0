"""Between a drive and its tables: collecting scores, handing seats over, and breaking the seal.

The tables' own logs are the truth, and every step here may be taken twice. So a server that is
killed between two of them loses nothing: whoever next looks at the drive carries on.
"""

import asyncio
import time
from functools import partial

from whist.drives import shapes
from whist.drives.drive import Drive, Round
from whist.drives.events import Event, Unsealed
from whist.drives.tables import learnt_from, seats_handed_over
from whist.games.seats import COMPASS
from whist.service.drives.ledger import DriveLedger
from whist.service.drives.live_drive import LiveDrive
from whist.service.play import tables as table_service
from whist.service.play.computer import Computer
from whist.service.play.ledger import TableLedger
from whist.service.play.live_table import LiveTable
from whist.tables import events
from whist.tables.actions.seating import set_stand_in
from whist.tables.events import terms
from whist.tables.table import Table

_PATIENCE_WITH_THE_PRESENT = 3
"""Someone whose page is open gets this many times as long as someone whose page is not."""


class DriveTables:
    def __init__(
        self,
        drives: DriveLedger,
        ledger: TableLedger,
        tables: table_service.Tables,
        computer: Computer,
    ) -> None:
        self._drives = drives
        self._ledger = ledger
        self._tables = tables
        self._computer = computer

    async def collect(self, live: LiveDrive) -> list[LiveTable]:
        """Take in what has happened at this hand's tables. Returns those that were in play."""
        current = live.drive.round
        if current is None or not current.table_ids:
            return []
        unscored = [] if live.drive.over else current.still_playing
        in_play = await self._ledger.get_all([current.table_ids[at - 1] for at in unscored])
        for table in in_play:
            if seats_handed_over(live.drive, table.table):
                await self._tables.amend(table, lambda it: seats_handed_over(live.drive, it))
            self._computer.nudge(table)
        if _learnt(in_play, live.drive):
            async with live.in_step:
                await self._drives.change(live, partial(_learnt, in_play))
        current = live.drive.rounds[current.hand - 1]
        if current.sealed and (current.is_scored or live.drive.over):
            await self._unseal(live, current)
        return in_play

    async def _unseal(self, live: LiveDrive, current: Round) -> None:
        tables = await self._ledger.get_all(current.table_ids)
        await asyncio.gather(*(self._tables.amend(table, _seal_broken) for table in tables))

        def decide(drive: Drive) -> list[Event]:
            return [Unsealed(current.hand)] if drive.rounds[current.hand - 1].sealed else []

        await self._drives.change(live, decide)

    async def stand_in(self, drive: Drive, entrant: int, standing_in: bool) -> None:
        """At their table, if they are at one. An open page is then no sign that they are back."""
        current = drive.round
        if current and current.table_ids and current.is_at_play(entrant):
            number, seat = current.places[entrant]
            live = await self._ledger.get(current.table_ids[number - 1])
            change = partial(
                set_stand_in, seat=seat.value, standing_in=standing_in, attendance=live.attendance
            )
            await self._tables.amend(live, change)

    async def walk(self, live: LiveDrive, idle_seconds: float) -> None:
        """See how far each table has come, and stand in for whoever keeps the hall waiting."""
        in_play, drive = await self.collect(live), live.drive
        progress = [(table, it) for table in in_play if (it := _progress(drive, table))]
        live.set_progress([it for _, it in progress])
        if drive.paused:
            return
        for table, it in progress:
            slow = it["waiting_for"]
            holds_others_up = any(other.id != slow for other in drive.playing)
            if slow and holds_others_up and _has_waited(table, live.hurrying_since, idle_seconds):
                await self.stand_in(drive, slow, True)


def _has_waited(table: LiveTable, at_most_since: float, idle_seconds: float) -> bool:
    for player, since in table.awaited_since.items():
        is_present = player in table.attendance.present
        patience = idle_seconds * (_PATIENCE_WITH_THE_PRESENT if is_present else 1)
        if time.monotonic() - max(since, at_most_since) > patience:
            return True
    return False


def _learnt(tables: list[LiveTable], drive: Drive) -> list[Event]:
    return [] if drive.over else [it for live in tables for it in learnt_from(drive, live.table)]


def _seal_broken(table: Table) -> list[events.Event]:
    return [terms.Unsealed()] if table.terms.is_sealed else []


def _progress(drive: Drive, live: LiveTable) -> shapes.TableProgress | None:
    at, play, current = live.table.terms.drive, live.table.play, drive.round
    if not (at and play and play.hand.turn and current and at.hand == current.hand):
        return None
    on_turn = current.tables[at.table - 1][COMPASS.index(play.hand.turn)]
    return {
        "number": at.table,
        "tricks_played": len(play.hand.winners),
        "waiting_for": on_turn if live.awaited_since else None,
        "slow": bool(live.attendance.idle),
    }
