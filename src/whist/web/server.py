"""Running the application until it is stopped."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from starlette.types import ASGIApp

from whist.service.club import Club, open_club
from whist.service.processes.engines.roster import Roster
from whist.store.files import sqlite_path
from whist.store.players import installation_secret
from whist.web.addresses import Reach
from whist.web.app import create_app
from whist.web.context import Site
from whist.web.event_loop import new_event_loop
from whist.web.hosting import Hosting
from whist.web.limits import Limits
from whist.web.owner_key import OwnerKey
from whist.web.signed_passes import Passes


@dataclass(frozen=True)
class Options:
    database_url: str | None
    rate_limit: bool
    idle_seconds: float
    judge_ahead: bool
    passphrase: str | None
    engines: Roster
    at_home: bool
    """Whether it is sure to have no proxy before it."""
    has_owner: bool
    """Whether a browser is opened, from which a damaged database can be replaced."""


def run(
    listener: socket.socket,
    reach: Reach,
    key: OwnerKey,
    options: Options,
    on_ready: Callable[[Hosting], None],
    on_stopping: Callable[[], None],
) -> None:
    """Raises `CannotOpen` if the database cannot be used. The caller keeps other servers off it."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    _allow_many_sockets()

    async def serve() -> None:
        file = sqlite_path(options.database_url)
        hosting = Hosting(reach, key, file, partial(_open_games, options))
        await hosting.start(listener, at_home=options.at_home, has_owner=options.has_owner)
        collect_garbage_seldom()
        _stop_at_a_signal(hosting.stop)
        on_ready(hosting)
        await hosting.run_until_stopped(on_stopping)

    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(serve())


@asynccontextmanager
async def _open_games(
    options: Options, hosting: Hosting, file: Path | None
) -> AsyncIterator[tuple[Club, ASGIApp]]:
    async with open_club(f"sqlite:///{file}" if file else options.database_url) as club:
        club.computer.engines = options.engines
        # A deletion may have been cut short by a crash.
        await club.database.scrub()
        club.presence.idle_seconds = options.idle_seconds
        if options.judge_ahead:
            club.ledger.on_commit.append(club.analysis.spare_time.notice)
        passes = await _passes(club, options.passphrase)
        site = Site(club, Limits(options.rate_limit), hosting.reach, passes, hosting)
        yield club, create_app(site)


def _stop_at_a_signal(stop: Callable[[], None]) -> None:
    """By default, one would end the process before the workers and the database were closed."""
    loop = asyncio.get_running_loop()

    def on_signal(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop)

    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), on_signal)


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
