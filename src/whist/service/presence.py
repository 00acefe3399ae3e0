"""Who has which table open."""

from collections.abc import Iterator
from contextlib import contextmanager

from whist.service.live_table import LiveTable, Watcher


class Presence:
    @contextmanager
    def watching(self, live: LiveTable, player: str | None) -> Iterator[Watcher]:
        watcher = Watcher(player)
        live.watchers.add(watcher)
        self.refresh(live)
        try:
            yield watcher
        finally:
            live.watchers.discard(watcher)
            self.refresh(live)

    def refresh(self, live: LiveTable) -> None:
        live.set_present(frozenset(watcher.player for watcher in live.watchers if watcher.player))
