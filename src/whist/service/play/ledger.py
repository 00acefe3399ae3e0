"""Keeping the tables in memory in step with the log."""

import re
import time
from collections.abc import Callable, Sequence

from whist.service.play.live_table import LiveTable
from whist.service.play.loader import Loader
from whist.service.play.peers import Peers
from whist.service.play.versions import Versions
from whist.service.portable.committing import Committer
from whist.service.processes.background import Background
from whist.store import codec, log
from whist.store.database import Database
from whist.store.group_commit import GroupCommit
from whist.tables.actions.playing import another_person_follows
from whist.tables.actions.request import no_such_table
from whist.tables.events import Event, apply
from whist.tables.events.cards import Moved
from whist.tables.refusal import NotFound
from whist.tables.table import Table

_IDLE_SECONDS = 120
_CHECKED_AT_ONCE = 2000


def is_id(text: str) -> bool:
    """Whether text could name a table or a hand, and so is worth a query."""
    return re.fullmatch("[a-z0-9]{16}", text) is not None


class Ledger(Committer[LiveTable, Table, Event]):
    def __init__(self, database: Database, peers: Peers, background: Background) -> None:
        self._database = database
        self._peers = peers
        self._background = background
        self._commits = GroupCommit(database)
        self._versions = Versions(database, background)
        self.loader = Loader(database, background)
        self.tables: dict[str, LiveTable] = {}
        self.on_load: Callable[[LiveTable], None] = lambda live: None
        self.on_commit: list[Callable[[Table], None]] = []
        peers.on("table", self._changed_elsewhere)

    async def get(self, table_id: str) -> LiveTable:
        """The table as it is now."""
        live = self.tables.get(table_id)
        if live is None:
            return await self._load(table_id)
        live.last_used = time.monotonic()
        # A server on its own is nearly always up to date, and needs no rows to learn that.
        if not self._peers.alone or await self._versions.latest(table_id) != live.table.version:
            await self.catch_up(live)
        return live

    async def get_all(self, table_ids: Sequence[str]) -> list[LiveTable]:
        """Tables as they are now, for one query at most once they are in memory."""
        found = [self.tables.get(table_id) or await self._load(table_id) for table_id in table_ids]
        for live in found:
            live.last_used = time.monotonic()
        if found and not self._peers.alone:
            await self._catch_up_all(table_ids)
        return found

    async def get_to_act(self, table_id: str, player: str) -> tuple[LiveTable, Table | None]:
        """A table, and the state in which an action found it, where that tells a double click.

        Nothing else needs a read first: what is decided on an old state finds its version taken.
        """
        live = self.tables.get(table_id)
        if live and (self._peers.alone or another_person_follows(live.table, player)):
            live.last_used = time.monotonic()
            return live, live.table if self._peers.alone else None
        live = await self.get(table_id)
        return live, live.table

    async def _load(self, table_id: str) -> LiveTable:
        if not is_id(table_id):
            raise no_such_table()
        table = await self.loader.load(table_id)
        if table_id not in self.tables:
            self.tables[table_id] = LiveTable(table_id)
        live = self.tables[table_id]
        live.advance(table)
        self.on_load(live)
        if not self._peers.alone:
            # The load may have been under way before this caller came.
            await self.catch_up(live)
        return live

    async def catch_up(self, live: LiveTable) -> None:
        try:
            live.advance(await self.loader.read_on(live.table))
        except NotFound:
            self.tables.pop(live.table.id, None)
            raise

    def _state(self, live: LiveTable) -> Table:
        return live.table

    async def _has_key(self, state: Table, key: str) -> bool:
        return await self._database.read(log.has_key, state.id, key)

    async def _store(
        self, live: LiveTable, before: Table, after: Table, events: Sequence[Event], key: str | None
    ) -> bool:
        after = after.with_next_version()
        entry = log.Entry.of(before, after, key, events)
        stored = await self._commits.append(entry)
        if stored:
            live.advance(after)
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
        live = self.tables.get(table_id)
        if live is None or live.table.version >= version:
            return
        if move and live.table.version == version - 1:
            live.advance(apply(live.table, codec.decode_events(move)).with_next_version())
        else:
            self._background.start(self.catch_up(live))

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
            await self._catch_up_all(watched[start:][:_CHECKED_AT_ONCE])

    async def _catch_up_all(self, table_ids: Sequence[str]) -> None:
        latest = await self._database.read(log.versions, table_ids)
        for table_id, version in latest.items():
            if (behind := self.tables.get(table_id)) and behind.table.version < version:
                await self.catch_up(behind)
