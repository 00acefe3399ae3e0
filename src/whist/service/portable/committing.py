"""How an action gets into a log, be it a table's or a drive's."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from whist.store.errors import Conflict
from whist.tables.refusal import Refusal, Unknown

Live = TypeVar("Live")
State = TypeVar("State")
Event = TypeVar("Event")


class Committer(ABC, Generic[Live, State, Event]):
    """Memory is only a cache: it moves after a commit, and the log's key settles every race."""

    @abstractmethod
    async def catch_up(self, live: Live) -> None:
        """Read what the log has gained, or raise `NotFound` if it has been deleted."""

    @abstractmethod
    def _state(self, live: Live) -> State: ...

    @abstractmethod
    async def _has_key(self, state: State, key: str) -> bool: ...

    @abstractmethod
    async def _store(
        self, live: Live, before: State, after: State, events: Sequence[Event], key: str | None
    ) -> bool:
        """False if the version or the key was taken."""

    async def commit(
        self,
        live: Live,
        decide: Callable[[State], tuple[State, Sequence[Event]]],
        key: str | None = None,
    ) -> Sequence[Event]:
        """Decide on the latest state, and return the events that were stored, if any.

        The caller holds the lock of `live`. The log takes a key once, so an action that is sent
        again is known by its failure to go in.
        """
        while True:
            before, refusal = self._state(live), None
            try:
                after, events = decide(before)
            except Refusal as error:
                refusal, events = error, []
            try:
                if events and await self._store(live, before, after, events, key):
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
            if self._state(live) is before and not events:
                if refusal:
                    raise refusal
                return []


def _deleted() -> Refusal:
    return Unknown("unknown_player", "Your data was deleted, so the server no longer knows you.")
