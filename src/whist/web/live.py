"""The sockets of tables and drives, which send a caller's view whenever it changes."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from whist.drives.drive import Drive
from whist.service.drives.live_drive import LiveDrive
from whist.service.ledger import Watcher
from whist.service.play.live_table import LiveTable
from whist.store.errors import Unavailable
from whist.tables.actions.request import welcome_back
from whist.tables.refusal import Refusal, TooMany
from whist.web.context import Site, TheSite
from whist.web.errors import as_refusal, error_json, status_of
from whist.web.limits import MAX_SPECTATORS
from whist.web.request_checks import address_of

_SECONDS_BETWEEN_VIEWS = 1
"""Two hundred people who each say that they are ready would otherwise be 40,000 views."""
_CLOSED = (WebSocketDisconnect, RuntimeError)
"""Starlette raises RuntimeError for a send that finds the socket already closed."""


@asynccontextmanager
async def accepted(socket: WebSocket) -> AsyncIterator[None]:
    """A refusal within is sent on the socket, which is then closed."""
    await socket.accept()
    with suppress(*_CLOSED):
        try:
            yield
        except (Refusal, Unavailable) as error:
            refusal = as_refusal(error)
            await socket.send_json({"type": "error", **error_json(refusal)})
            await socket.close(4000 + status_of(refusal))


async def _send_until_closed(socket: WebSocket, site: Site, views: AsyncIterator[bytes]) -> None:
    async def send() -> None:
        with suppress(*_CLOSED):
            async for view in views:
                text = f'{{"type":"view","view":{view.decode()}}}'
                await socket.send({"type": "websocket.send", "text": text})

    sender = asyncio.create_task(send())
    try:
        await _answer_pings(socket, site)
    finally:
        sender.cancel()


async def watch_table(socket: WebSocket, table_id: str, site: Site) -> None:
    async with accepted(socket):
        address, club = address_of(socket.scope), site.club
        site.count_request(socket)
        visitor = await site.visitor(socket)
        player = visitor.id if visitor else None
        live = await club.tables.look(table_id, visitor)
        _check_room_to_watch(live, player)
        with site.limits.socket(address), club.presence.watching(live, player) as watcher:
            await club.tables.amend(live, partial(welcome_back, player=player))
            await _send_until_closed(socket, site, _table_views(live, watcher))


def _check_room_to_watch(live: LiveTable, player: str | None) -> None:
    """Spectators can never crowd out someone who has a seat."""
    seated = {person.player for person in live.table.room.seated}
    spectators = sum(watcher.player not in seated for watcher in live.watchers)
    if player not in seated and spectators >= MAX_SPECTATORS:
        raise TooMany("too_many_spectators", f"This table has {MAX_SPECTATORS} spectators already.")


async def _table_views(live: LiveTable, watcher: Watcher) -> AsyncIterator[bytes]:
    while True:
        watcher.changed.clear()
        yield live.view_json(watcher.player)
        await watcher.changed.wait()


async def _answer_pings(socket: WebSocket, site: Site) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        site.count_request(socket)
        with suppress(orjson.JSONDecodeError):
            if orjson.loads(message.get("text") or "") == {"type": "ping"}:
                await socket.send_text('{"type":"pong"}')


async def watch_drive(socket: WebSocket, drive_id: str, site: TheSite, hall: bool = False) -> None:
    async with accepted(socket):
        address, drives = address_of(socket.scope), site.club.drives
        site.count_request(socket)
        visitor = await site.visitor(socket)
        player = visitor.id if visitor else None
        live = await drives.look(drive_id)
        with site.limits.socket(address), drives.watching(live, player, hall) as watcher:
            await _send_until_closed(socket, site, _drive_views(site, live, watcher, hall))


async def _drive_views(
    site: Site, live: LiveDrive, watcher: Watcher, hall: bool
) -> AsyncIterator[bytes]:
    sent: object = None
    while True:
        watcher.changed.clear()
        view, stage = site.club.drives.view(live, watcher.player, hall), _stage(live.drive)
        # A new version is news in itself: the page may have had a different one in a reply.
        news = {**view, "moves_on_in": live.waiting_since}
        if news != sent:
            sent = news
            yield orjson.dumps(view)
        await _next_change(live, watcher, stage)


async def _next_change(live: LiveDrive, watcher: Watcher, stage: object) -> None:
    """A new hand, a pause or the end is told at once. Lesser changes are gathered up."""
    earliest = time.monotonic() + _SECONDS_BETWEEN_VIEWS
    await watcher.changed.wait()
    with suppress(TimeoutError):
        async with asyncio.timeout(earliest - time.monotonic()):
            while _stage(live.drive) == stage:
                watcher.changed.clear()
                await watcher.changed.wait()


def _stage(drive: Drive) -> object:
    return len(drive.rounds), drive.over, drive.paused, drive.prizes_held_until
