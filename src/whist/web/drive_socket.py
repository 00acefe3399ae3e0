"""A drive's socket, which sends a caller's view when it changes, but not more often than needed."""

import asyncio
import time
from contextlib import suppress
from functools import partial

import orjson
from starlette.websockets import WebSocket

from whist.drives.drive import Drive
from whist.service.drives.live_drive import LiveDrive
from whist.service.ledger import Watcher
from whist.web.context import Site
from whist.web.live import send_until_closed, send_view, serve_socket
from whist.web.request_checks import address_of

_SECONDS_BETWEEN_VIEWS = 1
"""Two hundred people who each say that they are ready would otherwise be 40,000 views."""


async def watch_drive(socket: WebSocket, drive_id: str, site: Site, hall: bool) -> None:
    await serve_socket(socket, partial(_watch, socket, drive_id, site, hall))


async def _watch(socket: WebSocket, drive_id: str, site: Site, hall: bool) -> None:
    address, drives = address_of(socket.scope), site.club.drives
    site.count_request(socket)
    visitor = await site.visitor(socket)
    player = visitor.id if visitor else None
    live = await drives.look(drive_id)
    with site.limits.socket(address), drives.watching(live, player, hall) as watcher:
        await send_until_closed(
            socket, site, partial(_send_views, socket, site, live, watcher, hall)
        )


async def _send_views(
    socket: WebSocket, site: Site, live: LiveDrive, watcher: Watcher, hall: bool
) -> None:
    sent: object = None
    while True:
        watcher.changed.clear()
        view, stage = site.club.drives.view(live, watcher.player, hall), _stage(live.drive)
        # A new version is news in itself: the page may have had a different one in a reply.
        news = {**view, "moves_on_in": live.waiting_since}
        if news != sent:
            sent = news
            await send_view(socket, orjson.dumps(view))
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
