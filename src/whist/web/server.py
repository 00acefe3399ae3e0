"""Running the application under uvicorn."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from whist.service.club import Club, open_club
from whist.service.play.presence import IDLE_SECONDS
from whist.service.processes.engines.roster import Roster
from whist.store import codec
from whist.store.errors import Unavailable
from whist.store.opening import sole_server
from whist.store.players import installation_secret, note_served_at
from whist.web.addresses import Reach
from whist.web.app import create_app
from whist.web.context import Site
from whist.web.event_loop import new_event_loop
from whist.web.limits import MAX_SOCKET_MESSAGE_BYTES, Limits
from whist.web.signed_passes import Passes
from whist.web.socket_protocol import ImpatientProtocol


def run(
    listener: socket.socket,
    reach: Reach,
    database_url: str | None,
    rate_limit: bool,
    on_ready: Callable[[], None],
    idle_seconds: float = IDLE_SECONDS,
    judge_ahead: bool = True,
    passphrase: str | None = None,
    engines: Roster | None = None,
) -> None:
    """Serve until interrupted. Raises `CannotOpen` if the database cannot be used."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    _allow_many_sockets()

    async def serve() -> None:
        async with open_club(database_url) as club:
            club.computer.engines = engines or Roster()
            # A deletion may have been cut short by a crash.
            await club.database.scrub()
            with suppress(Unavailable):  # A full disk must not keep people from their tables.
                await club.database.write(note_served_at, codec.encode(reach))
            club.presence.idle_seconds = idle_seconds
            if judge_ahead:
                club.ledger.on_commit.append(club.analysis.spare_time.notice)
            config = uvicorn.Config(
                create_app(Site(club, Limits(rate_limit), reach, await _passes(club, passphrase))),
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
            collect_garbage_seldom()
            server = uvicorn.Server(config)
            # uvicorn passes a signal on once it has stopped. By default, that would end the
            # process before the workers and the database were closed.
            for stop in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
            on_ready()
            await server.serve([listener])

    with sole_server(database_url), asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(serve())


async def _passes(club: Club, passphrase: str | None) -> Passes | None:
    if passphrase is None:
        return None
    return Passes(passphrase, await club.database.write(installation_secret, "pass_secret"))


def collect_garbage_seldom() -> None:
    """A collection stops every table, for about a millisecond for each thousand objects.

    So the young are collected in small lots, and their survivors very seldom.
    """
    gc.freeze()
    gc.set_threshold(5000, 1600, 1)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
