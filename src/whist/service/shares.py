"""A queue in which nobody can crowd the others out."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, TypeVar

T = TypeVar("T")

_MOST_IN_ALL = 2000


class QueueFull(Exception):
    def __init__(self, own_share: bool) -> None:
        super().__init__(own_share)
        self.own_share = own_share
        """Whether it is the caller's own work that is in the way."""


@dataclass
class _Line:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0


class Shares:
    """Each caller has a line, whose first piece of work waits for one of the places.

    So a caller holds one place at most, and work that has a place keeps it until it is done.
    """

    def __init__(self, places: int, most_each: int) -> None:
        self._places = asyncio.Semaphore(places)
        self._most_each = most_each
        self._lines: dict[str, _Line] = {}
        self._length = 0

    def join(self, caller: str, work: Callable[[], Awaitable[T]]) -> Coroutine[Any, Any, T]:
        """Raises `QueueFull` at once, or gives a coroutine, which must be run."""
        line = self._lines.get(caller) or _Line()
        if line.length >= self._most_each or self._length >= _MOST_IN_ALL:
            raise QueueFull(own_share=line.length >= self._most_each)
        self._lines[caller] = line
        line.length += 1
        self._length += 1
        return self._in_turn(caller, line, work)

    async def _in_turn(self, caller: str, line: _Line, work: Callable[[], Awaitable[T]]) -> T:
        try:
            async with line.turn, self._places:
                return await work()
        finally:
            line.length -= 1
            self._length -= 1
            if not line.length:
                del self._lines[caller]
