"""Rebuilding tables from the database, without holding up those that are in play."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress

from whist.service.processes.background import Background
from whist.store import codec, log, snapshots
from whist.store.database import Database
from whist.store.errors import Conflict, Unavailable
from whist.tables.actions.request import no_such_table
from whist.tables.events import apply
from whist.tables.refusal import NotFound
from whist.tables.snapshot import EVERY
from whist.tables.table import Table

_ROWS_AT_ONCE = 500
_WORK_SECONDS = 0.003
_REST_SECONDS = 0.001
_SLOW_TO_OPEN = 4 * EVERY


class Loader:
    def __init__(self, database: Database, background: Background) -> None:
        self._database = database
        self._background = background
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._turn = asyncio.Lock()
        snapshots.prepare()

    async def load(self, table_id: str) -> Table:
        """Callers who come together share one load, which outlives any that give up."""
        if table_id not in self._loading:
            self._loading[table_id] = self._background.start(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def _load(self, table_id: str) -> Table:
        try:
            snapshot = await self._database.read(snapshots.latest, table_id)
            table = await self.read_on(snapshot)
            if table.version - snapshot.version >= EVERY:
                # The table can be shown though the disk is full, or it has just been deleted.
                with suppress(Unavailable, Conflict):
                    await self._database.write(snapshots.keep, table)
            return table
        finally:
            del self._loading[table_id]

    async def read_on(self, table: Table) -> Table:
        """The table after all that the log holds beyond its version."""
        async for rows in self._rows_after(table.id, table.version):
            table = await self._replay(table, rows)
        return table

    async def _rows_after(self, table_id: str, version: int) -> AsyncIterator[list[log.Row]]:
        while True:
            # The last known row is read again, to learn whether the table has been deleted.
            rows = await self._database.read(log.rows_from, table_id, version, _ROWS_AT_ONCE)
            if not rows:
                raise no_such_table()
            if rows[-1].version > version:
                yield [row for row in rows if row.version > version]
            if len(rows) < _ROWS_AT_ONCE:
                return
            version = rows[-1].version

    async def _replay(self, table: Table, rows: list[log.Row]) -> Table:
        """In short spells and one table at a time, however many are being opened."""
        table = _replay_briefly(table, rows, _WORK_SECONDS / 10)
        while table.version < rows[-1].version:
            async with self._turn:
                # A true rest, and not only a turn for other tasks, lets SQLite's threads run too.
                await asyncio.sleep(_REST_SECONDS)
                table = _replay_briefly(table, rows, _WORK_SECONDS)
        return table

    async def snapshot_old_tables(self) -> None:
        """Tables from before there were snapshots get theirs before anyone has to wait for it."""
        for table_id in await self._database.read(snapshots.lacking, _SLOW_TO_OPEN):
            with suppress(NotFound):
                await self.load(table_id)


def _replay_briefly(table: Table, rows: list[log.Row], seconds: float) -> Table:
    deadline = time.perf_counter() + seconds
    for row in rows[table.version + 1 - rows[0].version :]:
        table = apply(table, codec.decode_events(row.events)).with_next_version()
        if time.perf_counter() > deadline:
            break
    return table
