"""Committing many tables' actions at once, so that they share one wait for the disk."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import islice

from whist.store import log
from whist.store.database import Database
from whist.store.errors import Conflict

_Waiting = tuple[log.Entry, "asyncio.Future[bool]"]
_LARGEST_GROUP = 1000


class GroupCommit:
    """Most actions are one row. They do not queue behind those that take several statements."""

    def __init__(self, database: Database) -> None:
        self._rows = _Lane(lambda entries: database.insert_actions([it.row for it in entries]))
        self._transactions = _Lane(lambda entries: database.write(log.append, entries))

    def append(self, entry: log.Entry) -> "asyncio.Future[bool]":
        """Resolves once the entry is on disk, or to False if its version or its key was taken."""
        return (self._rows if entry.is_one_row else self._transactions).append(entry)


class _Lane:
    """An action that finds the writer idle goes at once; those that come meanwhile go together."""

    def __init__(self, store: Callable[[list[log.Entry]], Awaitable[set[str]]]) -> None:
        self._store = store
        self._waiting: dict[str, _Waiting] = {}
        self._writer: asyncio.Task[None] | None = None

    def append(self, entry: log.Entry) -> "asyncio.Future[bool]":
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
                tables = sorted(islice(self._waiting, _LARGEST_GROUP))
                await self._write([self._waiting.pop(table_id) for table_id in tables])
        finally:
            self._writer = None

    async def _write(self, group: list[_Waiting]) -> None:
        try:
            stored = await self._store([entry for entry, _ in group])
        except Exception as error:
            if isinstance(error, Conflict) and len(group) > 1:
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
