"""How an action gets into a log, be it a table's or a drive's."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, Protocol, Self, TypeVar

from whist.store.errors import Conflict
from whist.tables.refusal import Refusal, Unknown


class Versioned(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def version(self) -> int: ...

    def with_next_version(self) -> Self: ...


State = TypeVar("State", bound=Versioned)
Event = TypeVar("Event")


class Held(ABC, Generic[State]):
    """A table or a drive in memory."""

    def __init__(self) -> None:
        self.lock = asyncio.Lock()

    @property
    @abstractmethod
    def state(self) -> State:
        """After the last committed action that is known here."""

    @abstractmethod
    def advance(self, state: State, /) -> None:
        """A state is passed over if a commit, a notice or a read has brought a later one."""


class Committer(ABC, Generic[State, Event]):
    """Memory is only a cache: it moves after a commit, and the log's key settles every race."""

    @abstractmethod
    async def catch_up(self, live: Held[State]) -> None:
        """Read what the log has gained, or raise `NotFound` if it has been deleted."""

    @abstractmethod
    async def _has_key(self, state: State, key: str) -> bool: ...

    @abstractmethod
    async def _store(
        self, before: State, after: State, events: Sequence[Event], key: str | None
    ) -> bool:
        """False if the version or the key was taken."""

    async def commit(
        self,
        live: Held[State],
        decide: Callable[[State], tuple[State, Sequence[Event]]],
        key: str | None = None,
    ) -> Sequence[Event]:
        """Decide on the latest state, and return the events that were stored, if any.

        The caller holds the lock of `live`. The log takes a key once, so an action that is sent
        again is known by its failure to go in.
        """
        while True:
            before, refusal = live.state, None
            try:
                after, events = decide(before)
                after = after.with_next_version()
            except Refusal as error:
                refusal, events = error, []
            try:
                if events and await self._store(before, after, events, key):
                    live.advance(after)
                    return events
            except Conflict:
                # Somebody's data has been deleted. If the log has moved on for it, decide again.
                refusal, events = _deleted(), []
            if not (events or refusal or key):
                return []
            resent = key is not None and await self._has_key(before, key)
            await self.catch_up(live)
            if resent:
                return []
            if live.state is before and not events:
                if refusal:
                    raise refusal
                return []


def _deleted() -> Refusal:
    return Unknown("unknown_player", "Your data was deleted, so the server no longer knows you.")
