"""Requests take turns by caller, so that nobody's flood of them holds up the server's one loop.

Actions at a table, its view and its socket do not come this way: they cost too little to share out.
"""

import asyncio
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whist.service.processes.askers import ASKING, Asker, Interest
from whist.service.processes.shares import QueueFull
from whist.store.players import Player
from whist.web.context import Site
from whist.web.errors import EXPECTED, error_response
from whist.web.hanging_up import only_asks
from whist.web.limits import household_of
from whist.web.request_checks import address_of

LONGEST_TURN_SECONDS = 0.5
"""A request that takes longer is waiting for something, and goes on without holding a place."""


class Turnstile:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if "body" not in scope:  # A file, a socket, or the owner's upload.
            await self._app(scope, receive, send)
            return
        unread = [{"type": "http.request", "body": scope["body"]}]
        # The whole body has been read, so all that can follow is that the caller hangs up.
        hung_up = asyncio.ensure_future(receive())

        async def replay() -> Message:
            return unread.pop() if unread else await asyncio.shield(hung_up)

        try:
            await self._serve_in_turn(scope, replay, send, hung_up)
        finally:
            hung_up.cancel()

    async def _serve_in_turn(
        self, scope: Scope, receive: Receive, send: Send, hung_up: "asyncio.Future[Message]"
    ) -> None:
        def interest() -> Interest:
            return Interest.GONE if hung_up.done() else Interest.WAITING

        players, token = self._site.club.players, self._site.token(HTTPConnection(scope))
        household, player = household_of(address_of(scope)), players.remembered(token)
        try:
            turn = self._site.limits.turns.join(Asker(_name(player, household), household))
        except QueueFull as full:
            await error_response(full)(scope, receive, send)
            return
        async with turn:
            # A change is made though nobody waits to hear of it.
            if hung_up.done() and only_asks(scope):
                return
            overdue = asyncio.get_running_loop().call_later(LONGEST_TURN_SECONDS, turn.end)
            with suppress(*EXPECTED):  # The route says what is wrong, if it needs a player.
                player = player or await players.identify(token)
            asker = Asker(_name(player, household), household, interest, turn.end)
            self._site.club.budget.askers.hear(asker)
            ASKING.set(asker)
            try:
                await self._app(scope, receive, send)
            finally:
                overdue.cancel()


def _name(player: Player | None, household: str) -> str:
    return player.id if player else household
