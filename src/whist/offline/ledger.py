"""Tables on the shelf. As on a server the log is the truth, and its keys settle races."""

import asyncio
import json
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress

from whist.offline import codec, records
from whist.offline.records import PLAYER
from whist.offline.shelf import Shelf, Stuck
from whist.service.portable import clock
from whist.service.portable.committing import Committer, Held
from whist.tables.events import Event, apply
from whist.tables.refusal import NotFound
from whist.tables.shapes import View
from whist.tables.snapshot import EVERY, Snapshot
from whist.tables.table import Table
from whist.tables.view import view

_NOT_HERE = "There is no such table in this browser. A game is kept only where it was begun."


class OpenTable(Held[Table]):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.thinking = asyncio.Lock()

    @property
    def state(self) -> Table:
        return self.table

    def advance(self, table: Table) -> None:
        if table.version > self.table.version:
            self.table = table


def view_of(table: Table) -> View:
    return view(table, PLAYER, [PLAYER], clock.today())


class Ledger(Committer[Table, Event]):
    def __init__(self, shelf: Shelf, build: str) -> None:
        """Snapshots and views are believed only by the `build` that wrote them."""
        self._shelf = shelf
        self._build = build
        self._open: dict[str, OpenTable] = {}

    async def begin(self, table_id: str, events: Sequence[Event]) -> OpenTable:
        before = Table.unopened(table_id)
        table = apply(before, events).with_next_version()
        await self._store(before, table, events, None)
        return self._open.setdefault(table_id, OpenTable(table))

    async def get(self, table_id: str) -> OpenTable:
        """The table as it is now, whichever tab changed it last."""
        if live := self._open.get(table_id):
            await self.catch_up(live)
            return live
        snapshot = await self._snapshot(table_id)
        live = OpenTable(snapshot)
        await self.catch_up(live)
        if live.table.version - snapshot.version >= EVERY:
            # The table can be shown though storage is full.
            with suppress(Stuck):
                await self._shelf.write({}, self._snapshot_row(live.table))
        return self._open.setdefault(table_id, live)

    async def catch_up(self, live: Held[Table]) -> None:
        table = live.state
        # The last known row is read again, to learn whether the browser's data has been cleared.
        rows = await self._shelf.under(f"log/{table.id}/", _place(table.version))
        if not rows:
            raise NotFound("no_such_table", _NOT_HERE)
        live.advance(replayed(table, rows[1:] if table.version else rows))

    async def _has_key(self, state: Table, key: str) -> bool:
        return await self._shelf.get(f"action/{state.id}/{key}") is not None

    async def _store(
        self, before: Table, after: Table, events: Sequence[Event], key: str | None
    ) -> bool:
        new = {log_key(after.id, after.version): codec.encode_events(events)}
        if key:
            new[f"action/{after.id}/{key}"] = str(after.version)
        # The page shows this without waiting for Python, to start or to finish thinking.
        shown = codec.encode({"build": self._build, "view": view_of(after)})
        beside = {
            **records.beside_the_log(before, after, int(time.time())),
            **(self._snapshot_row(after) if after.version % EVERY == 0 else {}),
            f"view/{after.id}": shown if after.room.people else None,
        }
        return await self._shelf.write(new, beside)

    def _snapshot_row(self, table: Table) -> dict[str, str]:
        state = codec.encode(Snapshot.of(table, codec.encode))
        row = {"build": self._build, "version": table.version, "state": state}
        return {f"snapshot/{table.id}": codec.encode(row)}

    async def _snapshot(self, table_id: str) -> Table:
        row = json.loads(await self._shelf.get(f"snapshot/{table_id}") or "{}")
        if row.get("build") != self._build:
            return Table.unopened(table_id)
        return codec.decode(Snapshot, row["state"]).restored(table_id, row["version"], codec.decode)


def replayed(table: Table, rows: Iterable[str]) -> Table:
    for row in rows:
        table = apply(table, codec.decode_events(row)).with_next_version()
    return table


def log_key(table_id: str, version: int) -> str:
    return f"log/{table_id}/{_place(version)}"


def _place(version: int) -> str:
    """Keys are in the order of their text."""
    return f"{version:08}"
