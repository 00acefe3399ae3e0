"""Keeping the drives in memory in step with their logs."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from whist.drives.actions.request import no_such_drive
from whist.drives.actions.running import held_for_the_hall, what_follows
from whist.drives.drive import Drive
from whist.drives.events import Event, apply
from whist.drives.tables import tables_for
from whist.service.drives.live_drive import LiveDrive
from whist.service.play import tables
from whist.service.play.ledger import is_id
from whist.service.play.peers import Peers
from whist.service.portable.committing import Committer
from whist.service.processes.background import Background
from whist.store import drives
from whist.store.database import Database

Decide = Callable[[Drive], list[Event]]

_ROWS_BETWEEN_RESTS = 100
_UNUSED_SECONDS = 600
"""Longer than any wait after which a drive goes on by itself."""


class DriveLedger(Committer[LiveDrive, Drive, Event]):
    def __init__(self, database: Database, peers: Peers, background: Background) -> None:
        self._database = database
        self._peers = peers
        self._background = background
        self.drives: dict[str, LiveDrive] = {}
        peers.on("drive", self._changed_elsewhere)

    async def get(self, drive_id: str) -> LiveDrive:
        """The drive as it is now."""
        if not is_id(drive_id):
            raise no_such_drive()
        live = self.drives.get(drive_id) or self.drives.setdefault(drive_id, LiveDrive(drive_id))
        live.last_used = time.monotonic()
        if live.drive.version:
            await self.catch_up(live)
            return live
        # Callers who come together share the one long replay.
        async with live.lock:
            await self.catch_up(live)
        return live

    async def catch_up(self, live: LiveDrive) -> None:
        """The last known row is read again, to learn whether the drive has been deleted."""
        drive = live.drive
        rows = await self._database.read(drives.rows_from, drive.id, drive.version)
        if not rows:
            self.drives.pop(drive.id, None)
            raise no_such_drive()
        for row in rows:
            if row.version > drive.version:
                drive = replace(apply(drive, drives.events_in(row)), version=row.version)
                if row.version % _ROWS_BETWEEN_RESTS == 0:
                    await asyncio.sleep(0)
        live.advance(drive)

    async def change(
        self, live: LiveDrive, decide: Decide, key: str | None = None
    ) -> Sequence[Event]:
        """Store a change, with whatever the drive then does by itself."""

        def with_what_follows(before: Drive) -> tuple[Drive, list[Event]]:
            events = decide(before)
            drive = apply(before, events)
            following = what_follows(drive, tables.CHANCE)
            drive = apply(drive, following)
            ends = drive.over and not before.over
            held = held_for_the_hall(drive, live.displays > 0, time.time()) if ends else []
            return apply(drive, held), events + following + held

        async with live.lock:
            return await self.commit(live, with_what_follows, key)

    def _state(self, live: LiveDrive) -> Drive:
        return live.drive

    async def _has_key(self, state: Drive, key: str) -> bool:
        return await self._database.read(drives.has_key, state.id, key)

    async def _store(
        self, live: LiveDrive, before: Drive, after: Drive, events: Sequence[Event], key: str | None
    ) -> bool:
        after = replace(after, version=before.version + 1)
        begins_a_hand = len(after.rounds) > len(before.rounds)
        opened = list(tables_for(after, tables.CHANCE)) if begins_a_hand else []
        stored = await self._database.write(drives.append, before, after, key, events, opened)
        if stored:
            live.advance(after)
            self._peers.tell("drive", after.id, after.version)
        return stored

    def _changed_elsewhere(self, server: str, drive_id: str, version: int) -> None:
        if (live := self.drives.get(drive_id)) and 0 < live.drive.version < version:
            self._background.start(self.catch_up(live))

    def drop_unused(self) -> None:
        long_ago = time.monotonic() - _UNUSED_SECONDS
        for drive_id, live in list(self.drives.items()):
            if live.last_used < long_ago and not (live.watchers or live.lock.locked()):
                del self.drives[drive_id]
