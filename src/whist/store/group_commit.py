"""Committing many tables' actions at once, so that they share one wait for the disk."""

import asyncio

from sqlalchemy.exc import IntegrityError

from whist.store import log
from whist.store.database import Database

_Waiting = tuple[log.Entry, "asyncio.Future[bool]"]
_MOST_IN_ONE_STATEMENT = 1000


class GroupCommit:
    """An action that finds the writer idle goes at once; those that come meanwhile go together."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[str, _Waiting] = {}
        self._writer: asyncio.Task[None] | None = None

    def append(self, entry: log.Entry) -> "asyncio.Future[bool]":
        """Resolves once the entry is on disk, or to False if its version or its key was taken."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        if entry.table_id in self._waiting:
            stored.set_result(False)
            return stored
        self._waiting[entry.table_id] = (entry, stored)
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_all())
        return stored

    async def _write_all(self) -> None:
        try:
            while self._waiting:
                # In order of table, so that two servers' groups cannot deadlock.
                group = [self._waiting[table_id] for table_id in sorted(self._waiting)]
                self._waiting = {}
                await self._write(group)
        finally:
            self._writer = None

    async def _store(self, entries: list[log.Entry]) -> set[str]:
        if len(entries) <= _MOST_IN_ONE_STATEMENT and all(entry.is_one_row for entry in entries):
            return await self._database.insert_actions([entry.row for entry in entries])
        return await self._database.write(log.append, entries)

    async def _write(self, group: list[_Waiting]) -> None:
        try:
            stored = await self._store([entry for entry, _ in group])
        except Exception as error:
            if isinstance(error, IntegrityError) and len(group) > 1:
                # One table has been deleted meanwhile, which must not fail the others.
                for waiting in group:
                    await self._write([waiting])
                return
            for _, future in group:
                if not future.done():
                    future.set_exception(error)
            return
        for entry, future in group:
            if not future.done():
                future.set_result(entry.table_id in stored)
