"""The socket, which sends a caller's view whenever it changes."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from whist.service.ledger import Watcher
from whist.service.play.live_table import LiveTable
from whist.store.errors import Unavailable
from whist.tables.actions.request import welcome_back
from whist.tables.refusal import Refusal, TooMany
from whist.web.context import Site
from whist.web.errors import as_refusal, error_json, status_of
from whist.web.limits import MAX_SPECTATORS
from whist.web.request_checks import address_of

_Work = Callable[[], Awaitable[None]]
_CLOSED = (WebSocketDisconnect, RuntimeError)
"""Starlette raises RuntimeError for a send that finds the socket already closed."""


async def watch_table(socket: WebSocket, table_id: str, site: Site) -> None:
    await serve_socket(socket, partial(_watch, socket, table_id, site))


async def serve_socket(socket: WebSocket, watch: _Work) -> None:
    await socket.accept()
    with suppress(*_CLOSED):
        try:
            await watch()
        except (Refusal, Unavailable) as error:
            refusal = as_refusal(error)
            await socket.send_json({"type": "error", **error_json(refusal)})
            await socket.close(4000 + status_of(refusal))


async def send_until_closed(socket: WebSocket, site: Site, sending: _Work) -> None:
    async def send() -> None:
        with suppress(*_CLOSED):
            await sending()

    sender = asyncio.create_task(send())
    try:
        await _answer_pings(socket, site)
    finally:
        sender.cancel()


async def send_view(socket: WebSocket, view: bytes) -> None:
    text = f'{{"type":"view","view":{view.decode()}}}'
    await socket.send({"type": "websocket.send", "text": text})


async def _watch(socket: WebSocket, table_id: str, site: Site) -> None:
    address, club = address_of(socket.scope), site.club
    site.count_request(socket)
    visitor = await site.visitor(socket)
    player = visitor.id if visitor else None
    live = await club.tables.look(table_id, visitor)
    _check_room_to_watch(live, player)
    with site.limits.socket(address), club.presence.watching(live, player) as watcher:
        await club.tables.amend(live, partial(welcome_back, player=player))
        await send_until_closed(socket, site, partial(_send_views, socket, live, watcher))


def _check_room_to_watch(live: LiveTable, player: str | None) -> None:
    """Spectators can never crowd out someone who has a seat."""
    seated = {person.player for person in live.table.room.seated}
    spectators = sum(watcher.player not in seated for watcher in live.watchers)
    if player not in seated and spectators >= MAX_SPECTATORS:
        raise TooMany("too_many_spectators", f"This table has {MAX_SPECTATORS} spectators already.")


async def _send_views(socket: WebSocket, live: LiveTable, watcher: Watcher) -> None:
    while True:
        watcher.changed.clear()
        await send_view(socket, live.view_json(watcher.player))
        await watcher.changed.wait()


async def _answer_pings(socket: WebSocket, site: Site) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        site.count_request(socket)
        with suppress(orjson.JSONDecodeError):
            if orjson.loads(message.get("text") or "") == {"type": "ping"}:
                await socket.send_text('{"type":"pong"}')
