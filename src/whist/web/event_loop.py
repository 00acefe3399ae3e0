"""The event loop for each system."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")


async def accept_next(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    """The next connection that does not fail on its way in."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(0.01)


if sys.platform == "win32":

    class _PatientProactor(asyncio.IocpProactor):
        """asyncio stops listening for good when one accept fails, as when a phone hangs up early.

        Its other loop for Windows does not, but can hold only 512 sockets.
        """

        def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
            return asyncio.create_task(accept_next(super().accept, listener))

    def new_event_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_PatientProactor())

else:
    import uvloop

    def new_event_loop() -> asyncio.AbstractEventLoop:
        return uvloop.new_event_loop()
