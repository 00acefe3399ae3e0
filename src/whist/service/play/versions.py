"""Asking the log how far tables have come, with one query for all who ask together."""

import asyncio

from whist.service.processes.background import Background
from whist.store import log
from whist.store.database import Database


class Versions:
    """When a drive changes tables, hundreds ask at once."""

    def __init__(self, database: Database, background: Background) -> None:
        self._database = database
        self._background = background
        self._turn = asyncio.Lock()
        self._asked: set[str] = set()
        self._next_query: asyncio.Task[dict[str, int]] | None = None

    async def latest(self, table_id: str) -> int | None:
        """By a query that starts after this call. None if the table has been deleted."""
        self._asked.add(table_id)
        self._next_query = self._next_query or self._background.start(self._query())
        return (await asyncio.shield(self._next_query)).get(table_id)

    async def _query(self) -> dict[str, int]:
        async with self._turn:
            asked, self._asked, self._next_query = self._asked, set(), None
            return await self._database.read(log.versions, asked)
