"""Between a drive and its tables: collecting scores, standing in, and breaking the seal.

The tables' own logs are the truth, and every step here may be taken twice. So a server that is
killed between two of them loses nothing: whoever next looks at the drive carries on.
"""

import asyncio
import time
from functools import partial

from whist.drives import shapes
from whist.drives.actions.running import what_follows
from whist.drives.drive import Drive, Round
from whist.drives.events import Event, Unsealed, apply
from whist.drives.tables import learnt_from, table_of
from whist.games.seats import COMPASS
from whist.service import tables as table_service
from whist.service.computer import Computer
from whist.service.drives.ledger import DriveLedger
from whist.service.drives.live_drive import LiveDrive
from whist.service.ledger import Ledger
from whist.service.live_table import LiveTable
from whist.tables import events
from whist.tables.actions.seating import set_stand_in
from whist.tables.events import terms
from whist.tables.table import Table

_PATIENCE_WITH_THE_PRESENT = 3
"""Someone whose page is open gets this many times as long as someone whose page is not."""


class Floor:
    def __init__(
        self, drives: DriveLedger, ledger: Ledger, tables: table_service.Tables, computer: Computer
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
            self._computer.nudge(table)
        if _learnt(in_play, live.drive):
            await self._drives.commit(live, partial(_learnt, in_play))
        current = live.drive.rounds[current.hand - 1]
        if current.sealed and (current.is_scored or live.drive.over):
            await self._unseal(live, current)
        return in_play

    async def _unseal(self, live: LiveDrive, current: Round) -> None:
        tables = await self._ledger.get_all(current.table_ids)
        await asyncio.gather(*(self._tables.amend(table, _seal_broken) for table in tables))

        def decide(drive: Drive) -> list[Event]:
            sealed = drive.rounds[current.hand - 1].sealed
            return _and_what_follows(drive, [Unsealed(current.hand)] if sealed else [])

        await self._drives.commit(live, decide)

    async def stand_in(self, drive: Drive, entrant: int, standing_in: bool) -> None:
        """At their table, if they are at one. An open page is then no sign that they are back."""
        current, table_id = drive.round, table_of(drive, entrant)
        player = drive.entrants[entrant].player if entrant in drive.entrants else None
        if current and table_id and player and current.is_at_play(entrant):
            table = await self._ledger.get(table_id)
            was_idle = player in table.attendance.present
            change = partial(
                set_stand_in, player=player, standing_in=standing_in, was_idle=was_idle
            )
            await self._tables.amend(table, change)

    async def walk(self, live: LiveDrive, idle_seconds: float) -> None:
        """See how far each table has come, and stand in for whoever keeps the hall waiting."""
        in_play, drive = await self.collect(live), live.drive
        progress = [it for table in in_play if (it := _progress(drive, table))]
        live.set_progress(progress)
        if drive.paused or len(drive.playing) < 2:
            return
        for table in in_play:
            for player, since in list(table.awaited_since.items()):
                is_present = player in table.attendance.present
                patience = idle_seconds * (_PATIENCE_WITH_THE_PRESENT if is_present else 1)
                waited = time.monotonic() - max(since, live.hurrying_since)
                if waited > patience and (slow := drive.entrant_of(player)):
                    await self.stand_in(drive, slow.id, True)


def _learnt(tables: list[LiveTable], drive: Drive) -> list[Event]:
    if drive.over:
        return []
    return _and_what_follows(
        drive, [it for live in tables for it in learnt_from(drive, live.table)]
    )


def _and_what_follows(drive: Drive, happened: list[Event]) -> list[Event]:
    return happened and happened + what_follows(apply(drive, happened), table_service.CHANCE)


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
