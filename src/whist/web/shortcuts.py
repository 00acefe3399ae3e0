"""The two routes that every card travels, served without the framework's layers."""

import re

from pydantic import TypeAdapter, ValidationError
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from whist.store.errors import Unavailable
from whist.tables.refusal import Refusal
from whist.web.actions import AnyAction
from whist.web.context import Site
from whist.web.errors import error_response
from whist.web.live import watch_table
from whist.web.routes.tables import act

_ROUTE = re.compile("/api/tables/([^/]+)/(actions|live)")
_ACTION: TypeAdapter[AnyAction] = TypeAdapter(AnyAction)


class Shortcuts:
    """FastAPI's routing and dependencies cost more than all the rest of a card.

    So a well-formed action goes straight to its route's function. A malformed one goes the long
    way, to be refused in the same words as at any other route.
    """

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = _ROUTE.fullmatch(scope["path"])
        if route and route[2] == "live" and scope["type"] == "websocket":
            await watch_table(WebSocket(scope, receive, send), route[1], self._site)
        elif route and route[2] == "actions" and scope.get("method") == "POST":
            await (await self._answer(scope, route[1]))(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _answer(self, scope: Scope, table_id: str) -> ASGIApp:
        try:
            action = _ACTION.validate_json(scope["body"])
        except ValidationError:
            return self._app
        try:
            player = await self._site.player(HTTPConnection(scope))
            return await act(table_id, action, self._site, player)
        except (Refusal, Unavailable) as error:
            return error_response(error)
