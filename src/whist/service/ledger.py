"""Keeping the tables in memory in step with the log."""

import re
import time
from collections.abc import Callable, Sequence

from sqlalchemy.exc import IntegrityError

from whist.service.live_table import LiveTable
from whist.store import log
from whist.store.database import Database, SharedDatabase
from whist.store.group_commit import GroupCommit
from whist.tables import records
from whist.tables.actions.request import no_such_table
from whist.tables.events import Event
from whist.tables.refusal import Refusal
from whist.tables.table import Table

Decide = Callable[[Table], tuple[Table, Sequence[Event]]]
"""Gives the table after an action and the action's events, or raises a `Refusal`."""

_IDLE_SECONDS = 120
_CHECKED_AT_ONCE = 2000


def is_id(text: str) -> bool:
    """Whether text could name a table or a hand, and so is worth a query."""
    return re.fullmatch("[a-z0-9]{16}", text) is not None


class Ledger:
    """Memory is only a cache: it moves after a commit, and the log's key settles every race."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._is_shared = isinstance(database, SharedDatabase)
        self._commits = GroupCommit(database)
        self.tables: dict[str, LiveTable] = {}
        self.on_load: Callable[[LiveTable], None] = lambda live: None
        self.on_commit: Callable[[Table], None] = lambda table: None

    async def get(self, table_id: str, *, trust_memory: bool = False) -> LiveTable:
        """The table as it is now. Memory is trusted only where no other server is expected."""
        live = self.tables.get(table_id)
        if live is None:
            return await self._load(table_id)
        live.last_used = time.monotonic()
        if self._is_shared or not trust_memory:
            await self.catch_up(live)
        return live

    async def _load(self, table_id: str) -> LiveTable:
        entries = await self._database.read(log.since, table_id, 0) if is_id(table_id) else []
        if not entries:
            raise no_such_table()
        live = self.tables.setdefault(table_id, LiveTable(table_id))
        live.replay(entries)
        self.on_load(live)
        return live

    async def catch_up(self, live: LiveTable) -> None:
        """Reads the last known entry too, to learn whether the table has been deleted."""
        entries = await self._database.read(log.since, live.table.id, live.table.version - 1)
        if not entries:
            self.tables.pop(live.table.id, None)
            raise no_such_table()
        live.replay(entries)

    async def commit(self, live: LiveTable, decide: Decide, key: str | None = None) -> None:
        """Decide on the latest state and store the outcome, if there is one.

        The caller holds the table's lock.
        """
        while key not in live.keys:
            before = live.table
            try:
                after, events = decide(before)
            except Refusal:
                await self.catch_up(live)
                if live.table is before:
                    raise
                continue
            if key is None and not events:
                return
            if await self._store(live, before, after.with_next_version(), events, key):
                return
            await self.catch_up(live)

    async def _store(
        self, live: LiveTable, before: Table, after: Table, events: Sequence[Event], key: str | None
    ) -> bool:
        summary, hand = records.changed_summary(before, after), records.finished_hand(before, after)
        try:
            stored = await self._commits.append(
                log.Entry(after.id, after.version, key, events, summary, hand)
            )
        except IntegrityError:
            self.tables.pop(after.id, None)
            raise no_such_table() from None
        if stored:
            # A reader may have found this very entry in the log already, and later ones too.
            if live.table is before:
                live.advance(after, key)
            self.on_commit(after)
        return stored

    async def sweep(self) -> None:
        """Drop idle tables, and read anything about the watched ones that no notice told of."""
        idle_since = time.monotonic() - _IDLE_SECONDS
        for table_id, live in list(self.tables.items()):
            if live.watchers or live.lock.locked():
                live.last_used = time.monotonic()
            elif live.last_used < idle_since:
                del self.tables[table_id]
        watched = [table_id for table_id, live in self.tables.items() if live.watchers]
        for start in range(0, len(watched), _CHECKED_AT_ONCE):
            latest = await self._database.read(log.versions, watched[start:][:_CHECKED_AT_ONCE])
            for table_id, version in latest.items():
                if (behind := self.tables.get(table_id)) and behind.table.version < version:
                    await self.catch_up(behind)
