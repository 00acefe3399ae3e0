"""The routes that every card and every arrival travel, served without the framework's layers."""

import json
import re
from typing import Any, get_type_hints

from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from whist.web.context import Site
from whist.web.errors import EXPECTED, error_response
from whist.web.live import watch_table
from whist.web.routes.tables import act, read_table, router

_LIVE = re.compile("/api/tables/([^/]+)/live")
_PATHS = {each.endpoint: each.path_regex for each in router.routes if isinstance(each, APIRoute)}
_BODY: TypeAdapter[Any] = TypeAdapter(get_type_hints(act, include_extras=True)["body"])


class Shortcuts:
    """FastAPI's routing and dependencies cost more than all the rest of a card.

    So every action, well formed or not, comes this way to `act`. Its route is the one statement
    of its address and its body, from which FastAPI only describes it.
    """

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        method, path = scope.get("method"), scope["path"]
        if method == "POST" and (found := _PATHS[act].fullmatch(path)):
            await (await self._answer(scope, found[1]))(scope, receive, send)
        elif method == "GET" and (found := _PATHS[read_table].fullmatch(path)):
            await (await self._show(scope, found[1]))(scope, receive, send)
        elif scope["type"] == "websocket" and (found := _LIVE.fullmatch(path)):
            await watch_table(WebSocket(scope, receive, send), found[1], self._site)
        else:
            await self._app(scope, receive, send)

    async def _answer(self, scope: Scope, table_id: str) -> Response:
        """Faults are found in the order of any other route: the JSON, the caller, the fields."""
        try:
            body = _read_json(scope["body"])
            player = await self._site.player(HTTPConnection(scope))
            return await act(table_id, _BODY.validate_python(body), self._site, player)
        except (*EXPECTED, ValidationError) as error:
            return error_response(error)

    async def _show(self, scope: Scope, table_id: str) -> Response:
        try:
            visitor = await self._site.visitor(HTTPConnection(scope))
            return await read_table(table_id, self._site, visitor)
        except EXPECTED as error:
            return error_response(error)


def _read_json(body: bytes) -> Any:
    try:
        return json.loads(body or b"null")
    except (ValueError, RecursionError):
        raise HTTPException(400) from None
