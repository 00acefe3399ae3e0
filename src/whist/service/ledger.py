"""Holding tables and drives in memory: loading them, catching up, and letting them go."""

import asyncio
import logging
import re
import time
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from whist.service.portable.committing import Committer, Event, Held, State
from whist.service.processes.background import Background
from whist.store import log
from whist.store.database import Database
from whist.tables.refusal import NotFound, Refusal, Unreadable

logger = logging.getLogger("whist")
_UNREADABLE = (
    "What was saved of this game is damaged, so it cannot be opened. "
    "Whoever runs Whist may have a backup from before that happened."
)
_ROWS_AT_ONCE = 500
_WORK_SECONDS = 0.003
_REST_SECONDS = 0.001


def is_id(text: str) -> bool:
    """Whether text could name a table, a drive or a hand, and so is worth a query."""
    return re.fullmatch("[a-z0-9]{16}", text) is not None


@dataclass
class Replayer(Generic[State]):
    """Rebuilds a table or a drive from its log, without holding up those that are in play."""

    database: Database
    rows_from: log.RowsFrom
    after: Callable[[State, str], State]
    """The next version, given the events of its row."""
    no_such: Callable[[], Refusal]
    _turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def read_on(self, state: State) -> State:
        """The state after all that the log holds beyond its version."""
        while True:
            # The last known row is read again, to learn whether the log has been deleted.
            rows = await self.database.read(self.rows_from, state.id, state.version, _ROWS_AT_ONCE)
            if not rows:
                raise self.no_such()
            state = await self._replay(state, rows)
            if len(rows) < _ROWS_AT_ONCE:
                return state

    async def _replay(self, state: State, rows: list[log.Row]) -> State:
        """In short spells and one log at a time, however many are being opened."""
        rows = [row for row in rows if row.version > state.version]
        state = self._replay_briefly(state, rows, _WORK_SECONDS / 10)
        while rows:
            async with self._turn:
                # A true rest, and not only a turn for other tasks, lets SQLite's threads run too.
                await asyncio.sleep(_REST_SECONDS)
                state = self._replay_briefly(state, rows, _WORK_SECONDS)
        return state

    def _replay_briefly(self, state: State, rows: list[log.Row], seconds: float) -> State:
        """Takes the rows that it has time for off the list."""
        deadline = time.perf_counter() + seconds
        while rows:
            state = self._after(state, rows.pop(0))
            if time.perf_counter() > deadline:
                break
        return state

    def _after(self, state: State, row: log.Row) -> State:
        try:
            return self.after(state, row.events)
        except (ValueError, LookupError) as error:
            logger.error("Row %d of the log of %s cannot be read: %r", row.version, state.id, error)
            raise Unreadable("unreadable", _UNREADABLE) from error


@dataclass(eq=False)
class Watcher:
    """One socket. It is only told that something changed, so a slow one queues nothing up."""

    player: str | None
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class Watched(Held[State]):
    def __init__(self) -> None:
        super().__init__()
        self.watchers: set[Watcher] = set()
        self.last_used = time.monotonic()

    def announce(self) -> None:
        for watcher in self.watchers:
            watcher.changed.set()


Live = TypeVar("Live", bound=Watched[Any])


class Ledger(Committer[State, Event], Generic[Live, State, Event]):
    def __init__(self, replayer: Replayer[State], background: Background) -> None:
        self.replayer = replayer
        self.held: dict[str, Live] = {}
        self._database = replayer.database
        self._background = background
        self._loading: dict[str, asyncio.Task[State]] = {}

    @abstractmethod
    def _unopened(self, id: str) -> Live: ...

    async def _rebuild(self, id: str) -> State:
        return await self.replayer.read_on(self._unopened(id).state)

    def _in_memory(self, id: str) -> Live | None:
        if live := self.held.get(id):
            live.last_used = time.monotonic()
        return live

    async def _open(self, id: str) -> Live:
        """It may be behind already, since its load may have begun before this caller came."""
        if not is_id(id):
            raise self.replayer.no_such()
        state = await self.load(id)
        live = self.held.get(id) or self.held.setdefault(id, self._unopened(id))
        live.advance(state)
        return live

    async def load(self, id: str) -> State:
        """Callers who come together share one load, which outlives any that give up."""

        async def rebuild() -> State:
            try:
                return await self._rebuild(id)
            finally:
                del self._loading[id]

        if id not in self._loading:
            self._loading[id] = self._background.start(rebuild())
        return await asyncio.shield(self._loading[id])

    async def catch_up(self, live: Held[State]) -> None:
        try:
            live.advance(await self.replayer.read_on(live.state))
        except NotFound:
            self.held.pop(live.state.id, None)
            raise

    def drop_unused(self, seconds: float) -> None:
        now = time.monotonic()
        for id, live in list(self.held.items()):
            if live.watchers or live.lock.locked():
                live.last_used = now
            elif live.last_used < now - seconds:
                del self.held[id]
