"""Tasks that nobody awaits."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from whist.store.errors import Unavailable
from whist.tables.refusal import NotFound, Unreadable

T = TypeVar("T")

logger = logging.getLogger("whist")


class Background:
    """Keeps tasks alive, logs their failures, and stops them at the end."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> "asyncio.Task[T]":
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def every(self, seconds: float, chore: Callable[[], Coroutine[Any, Any, None]]) -> None:
        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                await asyncio.wait([self.start(chore())])

        self.start(repeat())

    def _finished(self, task: "asyncio.Task[Any]") -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        # Work is tried again once the database is back, and needless once its table is deleted.
        # Damage is logged where it is found.
        if error and not isinstance(error, Unavailable | NotFound | Unreadable):
            logger.error("A background task failed.", exc_info=error)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
