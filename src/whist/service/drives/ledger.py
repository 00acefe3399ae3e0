"""Keeping the drives in memory in step with their logs."""

import time
from collections.abc import Callable, Sequence

from whist.drives.actions.request import no_such_drive
from whist.drives.actions.running import held_for_the_hall, what_follows
from whist.drives.drive import Drive
from whist.drives.events import Event, apply
from whist.drives.tables import tables_for
from whist.service.drives.live_drive import LiveDrive
from whist.service.ledger import Ledger, Replayer
from whist.service.play import tables
from whist.service.play.peers import Peers
from whist.service.processes.background import Background
from whist.store import drives
from whist.store.database import Database

Decide = Callable[[Drive], list[Event]]


def _after(drive: Drive, events: str) -> Drive:
    return apply(drive, drives.decode_events(events)).with_next_version()


class DriveLedger(Ledger[LiveDrive, Drive, Event]):
    def __init__(self, database: Database, peers: Peers, background: Background) -> None:
        super().__init__(Replayer(database, drives.rows_from, _after, no_such_drive), background)
        self._peers = peers
        peers.on("drive", self._changed_elsewhere)

    def _unopened(self, id: str) -> LiveDrive:
        return LiveDrive(id)

    async def get(self, drive_id: str) -> LiveDrive:
        """The drive as it is now."""
        live = self._in_memory(drive_id) or await self._open(drive_id)
        await self.catch_up(live)
        return live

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

    async def _has_key(self, state: Drive, key: str) -> bool:
        return await self._database.read(drives.has_key, state.id, key)

    async def _store(
        self, before: Drive, after: Drive, events: Sequence[Event], key: str | None
    ) -> bool:
        begins_a_hand = len(after.rounds) > len(before.rounds)
        opened = list(tables_for(after, tables.CHANCE)) if begins_a_hand else []
        stored = await self._database.write(drives.append, before, after, key, events, opened)
        if stored:
            self._peers.tell("drive", after.id, after.version)
        return stored

    def _changed_elsewhere(self, server: str, drive_id: str, version: int) -> None:
        if (live := self.held.get(drive_id)) and live.drive.version < version:
            self._background.start(self.catch_up(live))
