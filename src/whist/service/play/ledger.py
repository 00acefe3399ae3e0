"""Keeping the tables in memory in step with the log."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from whist.service.ledger import Ledger, Replayer
from whist.service.play.live_table import LiveTable
from whist.service.play.peers import Peers
from whist.service.processes.background import Background
from whist.store import codec, log, snapshots
from whist.store.database import Database
from whist.store.errors import Conflict, Unavailable
from whist.store.group_commit import GroupCommit
from whist.tables.actions.playing import another_person_follows
from whist.tables.actions.request import no_such_table
from whist.tables.events import Event, apply
from whist.tables.events.cards import Moved
from whist.tables.refusal import NotFound
from whist.tables.snapshot import EVERY
from whist.tables.table import Table

_IDLE_SECONDS = 120
_CHECKED_AT_ONCE = 2000
_SLOW_TO_OPEN = 4 * EVERY


def table_replayer(database: Database) -> Replayer[Table]:
    return Replayer(database, log.rows_from, _after, no_such_table)


def _after(table: Table, events: str) -> Table:
    return apply(table, codec.decode_events(events)).with_next_version()


class TableLedger(Ledger[LiveTable, Table, Event]):
    def __init__(self, database: Database, peers: Peers, background: Background) -> None:
        super().__init__(table_replayer(database), background)
        snapshots.prepare()
        self._peers = peers
        self._commits = GroupCommit(database)
        self._asking = asyncio.Lock()
        self._asked: set[str] = set()
        self._next_query: asyncio.Task[dict[str, int]] | None = None
        self.on_load: Callable[[LiveTable], None] = lambda live: None
        self.on_commit: list[Callable[[Table], None]] = []
        peers.on("table", self._changed_elsewhere)

    async def get(self, table_id: str) -> LiveTable:
        """The table as it is now."""
        live = self._in_memory(table_id)
        if live is None:
            return await self._open(table_id)
        # A server on its own is nearly always up to date, and needs no rows to learn that.
        if not self._peers.alone or await self._logged_version(table_id) != live.table.version:
            await self.catch_up(live)
        return live

    async def _logged_version(self, table_id: str) -> int | None:
        """By a query that starts after this call. None if the table has been deleted.

        When a drive changes tables, hundreds ask at once, so they share the query.
        """
        self._asked.add(table_id)
        self._next_query = self._next_query or self._background.start(self._ask_for_versions())
        return (await asyncio.shield(self._next_query)).get(table_id)

    async def _ask_for_versions(self) -> dict[str, int]:
        async with self._asking:
            asked, self._asked, self._next_query = self._asked, set(), None
            return await self._database.read(log.versions, asked)

    async def get_all(self, table_ids: Sequence[str]) -> list[LiveTable]:
        """Tables as they are now, for one query at most once they are in memory."""
        found = [self._in_memory(table_id) or await self._open(table_id) for table_id in table_ids]
        if found and not self._peers.alone:
            await self._catch_up_all(table_ids)
        return found

    async def get_to_act(self, table_id: str, player: str) -> tuple[LiveTable, Table | None]:
        """A table, and the state in which an action found it, where that tells a double click.

        Nothing else needs a read first: what is decided on an old state finds its version taken.
        """
        live = self._in_memory(table_id)
        if live and (self._peers.alone or another_person_follows(live.table, player)):
            return live, live.table if self._peers.alone else None
        live = await self.get(table_id)
        return live, live.table

    def _unopened(self, id: str) -> LiveTable:
        return LiveTable(id)

    async def _open(self, id: str) -> LiveTable:
        live = await super()._open(id)
        self.on_load(live)
        if not self._peers.alone:
            await self.catch_up(live)
        return live

    async def _rebuild(self, id: str) -> Table:
        snapshot = await self._database.read(snapshots.latest, id)
        table = await self.replayer.read_on(snapshot)
        if table.version - snapshot.version >= EVERY:
            # The table can be shown though the disk is full, or it has just been deleted.
            with suppress(Unavailable, Conflict):
                await self._database.write(snapshots.keep, table)
        return table

    async def snapshot_old_tables(self) -> None:
        """Tables from before there were snapshots get theirs before anyone has to wait for it."""
        for table_id in await self._database.read(snapshots.lacking, _SLOW_TO_OPEN):
            with suppress(NotFound):
                await self.load(table_id)

    async def _has_key(self, state: Table, key: str) -> bool:
        return await self._database.read(log.has_key, state.id, key)

    async def _store(
        self, before: Table, after: Table, events: Sequence[Event], key: str | None
    ) -> bool:
        entry = log.Entry.of(before, after, key, events)
        stored = await self._commits.append(entry)
        if stored:
            self._tell_peers(entry)
            for notice in self.on_commit:
                notice(after)
        return stored

    def _tell_peers(self, entry: log.Entry) -> None:
        """A move travels in its notice, which saves the others a read. Names and words never do."""
        if not self._peers.alone:
            is_move = len(entry.events) == 1 and isinstance(entry.events[0], Moved)
            move = codec.encode_events(entry.events) if is_move else None
            self._peers.tell("table", entry.table_id, entry.version, move)

    def _changed_elsewhere(
        self, server: str, table_id: str, version: int, move: str | None
    ) -> None:
        """The server that made the change plays any computer turn; the sweep is the fallback."""
        live = self.held.get(table_id)
        if live is None or live.table.version >= version:
            return
        if move and live.table.version == version - 1:
            live.advance(_after(live.table, move))
        else:
            self._background.start(self.catch_up(live))

    async def sweep(self) -> None:
        """Drop idle tables, and read anything about the watched ones that no notice told of."""
        self.drop_unused(_IDLE_SECONDS)
        watched = [table_id for table_id, live in self.held.items() if live.watchers]
        for start in range(0, len(watched), _CHECKED_AT_ONCE):
            await self._catch_up_all(watched[start:][:_CHECKED_AT_ONCE])

    async def _catch_up_all(self, table_ids: Sequence[str]) -> None:
        latest = await self._database.read(log.versions, table_ids)
        for table_id, version in latest.items():
            if (behind := self.held.get(table_id)) and behind.table.version < version:
                await self.catch_up(behind)
