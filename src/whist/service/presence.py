"""Who has which table open, on this server or on another."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from whist.service.ledger import Ledger
from whist.service.live_table import LiveTable, Watcher
from whist.service.peers import Peers

REPEAT_SECONDS = 4
_BELIEVED_SECONDS = 3 * REPEAT_SECONDS


class Presence:
    """Servers repeat who is with them, so a dead server's people soon count as away."""

    def __init__(self, ledger: Ledger, peers: Peers) -> None:
        self._ledger = ledger
        self._peers = peers
        self._elsewhere: dict[str, dict[str, tuple[list[str], float]]] = {}
        """By table and then by server: the players there, and when we last heard so."""
        peers.on("present", self._hear)
        peers.on("hello", lambda server: self._tell_all())

    @contextmanager
    def watching(self, live: LiveTable, player: str | None) -> Iterator[Watcher]:
        watcher = Watcher(player)
        live.watchers.add(watcher)
        self._changed(live)
        try:
            yield watcher
        finally:
            live.watchers.discard(watcher)
            self._changed(live)

    def refresh(self, live: LiveTable) -> None:
        servers = self._elsewhere.get(live.table.id, {}).values()
        live.set_present(frozenset(_here(live)).union(*(players for players, _ in servers)))

    async def repeat(self) -> None:
        self._tell_all()
        stale = time.monotonic() - _BELIEVED_SECONDS
        for table_id, servers in list(self._elsewhere.items()):
            for server in [server for server, (_, heard) in servers.items() if heard < stale]:
                self._hear(server, table_id, [])

    def _changed(self, live: LiveTable) -> None:
        self.refresh(live)
        self._peers.tell("present", live.table.id, _here(live))

    def _tell_all(self) -> None:
        for table_id, live in self._ledger.tables.items():
            if live.watchers:
                self._peers.tell("present", table_id, _here(live))

    def _hear(self, server: str, table_id: str, players: list[str]) -> None:
        servers = self._elsewhere.setdefault(table_id, {})
        servers[server] = (players, time.monotonic())
        if not players:
            del servers[server]
        if not servers:
            del self._elsewhere[table_id]
        if live := self._ledger.tables.get(table_id):
            self.refresh(live)


def _here(live: LiveTable) -> list[str]:
    return list({watcher.player for watcher in live.watchers if watcher.player})
