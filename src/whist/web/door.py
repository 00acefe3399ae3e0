"""One address at which the server listens, and all who have come in by it."""

import asyncio
import socket
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AbstractContextManager, nullcontext
from contextvars import Context
from typing import Any, TypeVar

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from whist.tables.refusal import Forbidden, Refusal
from whist.web.addresses import is_home_name
from whist.web.hanging_up import Line, only_asks
from whist.web.limits import MAX_SOCKET_MESSAGE_BYTES
from whist.web.socket_protocol import ImpatientProtocol

T = TypeVar("T")

_LAST_WORDS_SECONDS = 2
_OUTSIDE_NAME = Forbidden(
    "bad_host",
    "This Whist answers only to its own address. Behind a proxy, start it with --public-url.",
)


class _Uvicorn(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """They are for the whole program, which may have two doors."""
        return nullcontext()


class Door:
    """`answering` gives the application, which is another after a backup has been restored.

    A door that is `at_home` refuses the names of the internet. Any site can point its own name at
    this computer, and its pages would then pass for ours.
    """

    def __init__(
        self, listener: socket.socket, answering: Callable[[], Awaitable[ASGIApp]], *, at_home: bool
    ) -> None:
        self._answering = answering
        self._at_home = at_home
        self._lines: dict[asyncio.Task[object], Line] = {}
        self._closed_with: Refusal | None = None
        config = uvicorn.Config(
            self._answer,
            interface="asgi3",
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
            ws=ImpatientProtocol,
            ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
            # Views are small, and a compressor for each socket would cost more than it saves.
            ws_per_message_deflate=False,
            ws_ping_interval=10,
            ws_ping_timeout=10,
        )
        self._server = _Uvicorn(config)
        self.serving = start_afresh(self._server.serve([listener]))

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        app, line = await self._answering(), Line(scope, receive, send)
        if refusal := self._closed_with or self._fault_of(scope):
            await line.hang_up(refusal)
            return
        task = asyncio.current_task()
        assert task
        self._lines[task] = line
        try:
            await app(scope, receive, line.send)
        except asyncio.CancelledError:
            if task in self._lines:  # Otherwise `hang_up` has cut it short, and has said why.
                raise
        finally:
            self._lines.pop(task, None)

    def _fault_of(self, scope: Scope) -> Refusal | None:
        if not self._at_home:
            return None
        host = dict(scope["headers"]).get(b"host", b"").decode("latin-1")
        return None if is_home_name(host) else _OUTSIDE_NAME

    async def hang_up(self, why: Refusal, sparing: object = None) -> None:
        """End every call but the task that is spared. A change has a moment to be answered."""
        lines = {task: line for task, line in self._lines.items() if task is not sparing}
        asking = (line for line in lines.values() if only_asks(line.scope))
        goodbyes = [asyncio.create_task(line.hang_up(why)) for line in asking]
        if not lines:
            return
        await asyncio.wait([*lines, *goodbyes], timeout=_LAST_WORDS_SECONDS)
        late = [task for task in lines if self._lines.pop(task, None)]
        goodbyes += [asyncio.create_task(lines[task].hang_up(why)) for task in late]
        for task in late:
            task.cancel()
        if late:
            await asyncio.wait([*late, *goodbyes], timeout=_LAST_WORDS_SECONDS)
        for stalled in goodbyes:
            stalled.cancel()

    async def close(self, why: Refusal | None = None) -> None:
        """Stop listening, and end every connection. With no reason, callers expect a restart."""
        if why:
            self._closed_with = why
            await self.hang_up(why)
        self._server.should_exit = True
        await self.serving
        for connection in list(self._server.server_state.connections):
            connection.transport.abort()


def start_afresh(work: Coroutine[Any, Any, T]) -> "asyncio.Task[T]":
    """A task that outlives the request that starts it, and must not pass for that caller's work."""
    return asyncio.create_task(work, context=Context())
