"""A table held in memory, and the sockets that watch it."""

import asyncio
import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

import orjson

from whist.service import clock
from whist.store.log import Entry
from whist.tables import view
from whist.tables.events import apply
from whist.tables.table import Table


@dataclass(eq=False)
class Watcher:
    """One socket. It is only told that something changed, so a slow one queues nothing up."""

    player: str | None
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class LiveTable:
    """The state after the last committed action that this server knows of."""

    def __init__(self, table_id: str) -> None:
        self.table = Table.unopened(table_id)
        self.keys: set[str] = set()
        """Those of every action stored, to know one that is sent again."""
        self.lock = asyncio.Lock()
        self.watchers: set[Watcher] = set()
        self.present: Collection[str] = frozenset()
        self.computer: asyncio.Task[None] | None = None
        self.last_used = time.monotonic()
        self._surroundings = b""
        self._surroundings_made_from: tuple[object, ...] = ()
        self._shared = b""

    def advance(self, table: Table, key: str | None) -> None:
        self.table = table
        if key:
            self.keys.add(key)
        self._announce()

    def replay(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry.version == self.table.version + 1:
                self.advance(apply(self.table, entry.events).with_next_version(), entry.key)

    def set_present(self, players: frozenset[str]) -> None:
        if players != self.present:
            self.present = players
            self._announce()

    def _announce(self) -> None:
        self._shared = b""
        for watcher in self.watchers:
            watcher.changed.set()

    def view_json(self, player: str | None) -> bytes:
        """`view.view` as JSON, with the parts that everyone shares written once."""
        if not self._shared or self.table.terms.programme:
            self._shared = self._surroundings_json() + _members(view.baize(self.table))
        return self._shared + orjson.dumps(view.own_place(self.table, player))[1:]

    def _surroundings_json(self) -> bytes:
        table, today = self.table, clock.today()
        board = table.play.board if table.play else None
        made_from = (table.terms, table.scores, table.room, board, self.present, today)
        if made_from != self._surroundings_made_from:
            self._surroundings = b"{" + _members(view.surroundings(table, self.present, today))
            self._surroundings_made_from = made_from
        return self._surroundings


def _members(json_object: object) -> bytes:
    return orjson.dumps(json_object)[1:-1] + b","
