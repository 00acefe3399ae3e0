"""What callers do at drives, and what drives do by themselves."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from whist.drives import shapes, traces
from whist.drives.actions.request import Action, Caller
from whist.drives.actions.running import act, after_waiting, prizes_overdue
from whist.drives.drive import Drive, DrivePhase
from whist.drives.events import AbsenceSet, Event, Freed, HandBegun, PlayerSet, Unclaimed
from whist.service.drives.drive_tables import DriveTables
from whist.service.drives.ledger import Decide, DriveLedger
from whist.service.drives.live_drive import LiveDrive
from whist.service.ledger import Watcher
from whist.service.play import tables
from whist.service.play.presence import Presence
from whist.service.processes.background import Background
from whist.store import drives, erasure
from whist.store.database import Database
from whist.store.players import Player
from whist.tables.refusal import NotFound
from whist.tables.table import Table

_UNUSED_SECONDS = 600
"""Longer than any wait after which a drive goes on by itself."""


class Drives:
    def __init__(
        self,
        database: Database,
        ledger: DriveLedger,
        drive_tables: DriveTables,
        presence: Presence,
        background: Background,
    ) -> None:
        self._database = database
        self._ledger = ledger
        self._tables = drive_tables
        self._presence = presence
        self._background = background

    async def look(self, drive_id: str) -> LiveDrive:
        """The drive as it is now, with every score that its tables have stored."""
        live = await self._ledger.get(drive_id)
        await self._tables.collect(live)
        # No clock runs for a finished drive that nobody is watching.
        overdue = partial(prizes_overdue, now=time.time())
        if overdue(live.drive):
            await self._ledger.change(live, overdue)
        return live

    def view(self, live: LiveDrive, player: str | None, hall: bool = False) -> shapes.DriveView:
        return live.view(player, hall, self._presence.idle_seconds)

    async def act(self, drive_id: str, player: Player, action_id: str, action: Action) -> LiveDrive:
        """Returns once the action is stored. One that was stored before is not applied again."""
        live = await self.look(drive_id)
        caller = replace(caller_of(player), connected=live.connected)
        decide = partial(act, caller=caller, action=action)
        await self._commit(live, decide, tables.action_key(player, action_id))
        return live

    async def _commit(self, live: LiveDrive, decide: Decide, key: str | None = None) -> None:
        async with live.in_step:
            events = await self._ledger.change(live, decide, key)
            if any(isinstance(event, HandBegun) for event in events):
                # The computer may be first to play at the new tables, but no reply waits for that.
                self._background.start(self._tables.collect(live))
                return
            for event in events:
                if isinstance(event, AbsenceSet):
                    for entrant in event.entrants:
                        await self._tables.stand_in(live.drive, entrant, event.absent)
        if live.drive.over or any(isinstance(it, PlayerSet | Unclaimed | Freed) for it in events):
            await self._tables.collect(live)

    @property
    def any_running(self) -> bool:
        return any(live.at_play for live in self._ledger.held.values())

    def has_at_play(self, player_id: str) -> bool:
        return any(player_id in live.at_play for live in self._ledger.held.values())

    @contextmanager
    def watching(self, live: LiveDrive, player: str | None, hall: bool) -> Iterator[Watcher]:
        watcher = Watcher(player)
        live.watchers.add(watcher)
        live.displays += hall
        live.note_connection(player)
        try:
            yield watcher
        finally:
            live.watchers.discard(watcher)
            live.displays -= hall
            live.note_connection(player)

    def notice(self, table: Table) -> None:
        """Told of every change at every table, so it must be quick.

        A card brings its drive back to mind after a restart, though nobody has asked for that.
        """
        at = table.terms.drive
        if at and (table.is_finished or at.id not in self._ledger.held):
            self._background.start(self.look(at.id))

    async def keep_going(self) -> None:
        """No drive needs its organiser to be awake, and one that fails holds up no other."""
        self._ledger.drop_unused(_UNUSED_SECONDS)
        for live in list(self._ledger.held.values()):
            if live.watchers or live.drive.phase is DrivePhase.PLAYING:
                await asyncio.wait([self._background.start(self._attend_to(live))])

    async def _attend_to(self, live: LiveDrive) -> None:
        await self._ledger.catch_up(live)
        await self._tables.walk(live, self._presence.idle_seconds)

        def if_waited_enough(drive: Drive) -> list[Event]:
            if live.seconds_left(self._presence.idle_seconds) == 0:
                return after_waiting(drive, tables.CHANCE)
            return prizes_overdue(drive, time.time())

        await self._commit(live, if_waited_enough)

    async def forget(self, player: Player) -> None:
        for drive_id in await self._database.read(drives.visited, player.id):
            earlier = await self._database.read(drives.entrants_of, drive_id, player.id)
            gone = partial(traces.forgotten, player=player.id, name=player.name, earlier=earlier)
            with suppress(NotFound):  # A second request to delete was quicker.
                await self._commit(await self.look(drive_id), gone)
            await self._database.write(erasure.erase_from_drive, drive_id, player.id)

    async def merge(self, old: str, new: str) -> None:
        for drive_id in await self._database.read(drives.visited, old):
            await self._commit(await self.look(drive_id), partial(traces.merged, old=old, new=new))

    async def export(self, player_id: str) -> list[shapes.DriveView]:
        visited = await self._database.read(drives.visited, player_id)
        return [self.view(await self.look(drive_id), player_id) for drive_id in visited]


def caller_of(player: Player) -> Caller:
    return Caller(player.id, player.name, tables.CHANCE)
