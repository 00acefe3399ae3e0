"""Ends the sockets and waiting requests of a device that has stopped being their player."""

from contextlib import suppress
from functools import partial

import orjson
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whist.tables.refusal import Refusal
from whist.web.context import Site
from whist.web.errors import error_json, error_response, status_of

# Not a 401, at which a page would make a new player in place of a lender who has the device back.
_CHANGED = Refusal("device_changed", "This device no longer plays as the person who asked.")


class HangingUp:
    """The work behind a request is not cancelled here: it finds that its caller has gone."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        token = self._site.token(HTTPConnection(scope)) if only_asks(scope) else None
        if token is None:
            await self._app(scope, receive, send)
            return
        line = Line(scope, receive, send)
        with self._site.club.players.calling(token, partial(line.hang_up, _CHANGED)):
            await self._app(scope, receive, line.send)


def only_asks(scope: Scope) -> bool:
    """A change is over in a moment, and must be answered truly once it is stored."""
    path: str = scope["path"]
    changes_nothing = scope.get("method", "GET") == "GET" or path.endswith("/hint")
    return changes_nothing and path.startswith("/api/")


class Line:
    """A request or a socket, which can be ended with a reason while its work goes on."""

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.scope = scope
        self._receive = receive
        self._send = send
        self._last_sent: str | None = None
        self._hung_up = False

    async def send(self, message: Message) -> None:
        if not self._hung_up:
            self._last_sent = message["type"]
            await self._send(message)

    async def hang_up(self, why: Refusal) -> None:
        if self._hung_up or self._last_sent not in (None, "websocket.accept", "websocket.send"):
            return
        self._hung_up = True
        if self.scope["type"] == "http":
            await error_response(why)(self.scope, self._receive, self._send)
            return
        text = orjson.dumps({"type": "error", **error_json(why)}).decode()
        with suppress(OSError, RuntimeError):  # The other end was quicker.
            if self._last_sent:
                await self._send({"type": "websocket.send", "text": text})
            await self._send({"type": "websocket.close", "code": 4000 + status_of(why)})
