"""Who has which table open, and who keeps it waiting, on this server or on another."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from whist.service.ledger import Watcher
from whist.service.play.ledger import TableLedger
from whist.service.play.live_table import LiveTable
from whist.service.play.peers import BELIEVED_SECONDS, Peers
from whist.tables.attention import Attendance

IDLE_SECONDS = 60.0


@dataclass(frozen=True, slots=True)
class _Report:
    """What another server last said of a table."""

    present: list[str]
    idle: list[str]
    heard: float


class Presence:
    """Servers repeat who is with them, so a dead server's people soon count as away.

    They say who is idle too, for the server that is asked for a stand-in may only just have
    opened the table, and so cannot tell how long it has waited.
    """

    def __init__(self, ledger: TableLedger, peers: Peers) -> None:
        self.idle_seconds = IDLE_SECONDS
        self._ledger = ledger
        self._peers = peers
        self._elsewhere: dict[str, dict[str, _Report]] = {}
        """By table and then by server."""
        peers.on("present", self._hear)
        peers.on("acted", self._acted_elsewhere)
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

    def acted(self, live: LiveTable, player: str) -> None:
        """Whoever does anything is not idle, though the table may still be waiting for them."""
        if player in live.awaited_since:
            self._peers.tell("acted", live.table.id, player)
            self._wait_afresh(live, player)

    def refresh(self, live: LiveTable) -> None:
        reports = self._elsewhere.get(live.table.id, {}).values()
        present = frozenset(_here(live)).union(*(report.present for report in reports))
        idle = frozenset(self._idle(live)).union(*(report.idle for report in reports))
        live.set_attendance(Attendance(present, idle.intersection(live.awaited_since)))

    async def notice_the_idle(self) -> None:
        for live in self._ledger.held.values():
            if any(player not in live.attendance.idle for player in self._idle(live)):
                self._changed(live)

    async def repeat(self) -> None:
        self._tell_all()
        stale = time.monotonic() - BELIEVED_SECONDS
        for table_id, reports in list(self._elsewhere.items()):
            for server in [server for server, report in reports.items() if report.heard < stale]:
                self._hear(server, table_id, [], [])

    def _idle(self, live: LiveTable) -> list[str]:
        long_ago = time.monotonic() - self.idle_seconds
        return [player for player, since in live.awaited_since.items() if since < long_ago]

    def _wait_afresh(self, live: LiveTable, player: str) -> None:
        live.awaited_since[player] = time.monotonic()
        for report in self._elsewhere.get(live.table.id, {}).values():
            if player in report.idle:
                report.idle.remove(player)
        if player in live.attendance.idle:
            self._changed(live)

    def _changed(self, live: LiveTable) -> None:
        self.refresh(live)
        self._tell(live)

    def _tell(self, live: LiveTable) -> None:
        if not self._peers.alone:
            self._peers.tell("present", live.table.id, _here(live), self._idle(live))

    def _tell_all(self) -> None:
        for live in self._ledger.held.values():
            if live.watchers:
                self._tell(live)

    def _acted_elsewhere(self, server: str, table_id: str, player: str) -> None:
        live = self._ledger.held.get(table_id)
        if live and player in live.awaited_since:
            self._wait_afresh(live, player)

    def _hear(self, server: str, table_id: str, present: list[str], idle: list[str]) -> None:
        reports = self._elsewhere.setdefault(table_id, {})
        reports[server] = _Report(present, idle, time.monotonic())
        if not present:
            del reports[server]
        if not reports:
            del self._elsewhere[table_id]
        if live := self._ledger.held.get(table_id):
            self.refresh(live)


def _here(live: LiveTable) -> list[str]:
    return list({watcher.player for watcher in live.watchers if watcher.player})
