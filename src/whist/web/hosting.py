"""A running server as its owner sees it: its doors, the games behind them, and its end."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from functools import partial
from pathlib import Path

from starlette.types import ASGIApp, Receive, Scope, Send

from whist.service.club import Club
from whist.store import codec
from whist.store.backup import SAVED, Occasion, copied_if_outdated, put_in_place, scratch_file
from whist.store.errors import Damaged, Unavailable
from whist.store.players import SERVED_AT, note, noted
from whist.tables.refusal import Refusal
from whist.web.addresses import Reach
from whist.web.door import Door, start_afresh
from whist.web.errors import Away
from whist.web.hanging_up import Line
from whist.web.home_network import HomeNetwork
from whist.web.owner_key import OwnerKey
from whist.web.restoring import Restoring

STOPPED = Away(
    "stopped",
    "Whist has been stopped. Your game is kept, and will carry on when it is started again.",
)
_RESTORING = Away("restoring", "The games are going back to a backup. This takes a moment.")
_DAMAGED = Away(
    "damaged", "The file of games is damaged. Whoever started Whist can restore a backup."
)

OpenGames = Callable[["Hosting", Path | None], AbstractAsyncContextManager[tuple[Club, ASGIApp]]]
"""Opens those in a SQLite file, or else in PostgreSQL."""


class Hosting:
    club: Club
    _app: ASGIApp
    _door: Door

    def __init__(self, reach: Reach, key: OwnerKey, file: Path | None, games: OpenGames) -> None:
        self.reach = reach
        self.key = key
        self.file = file
        """The database, unless that is PostgreSQL."""
        self.old_file: Path | None = None
        """Its copy from before an upgrade, if this start made one."""
        self.is_damaged = False
        """Then the file is left as it is, and nobody plays, until the owner has chosen a way on."""
        self.old_address: str | None = None
        """Where other devices last found this server, if it has had to move."""
        new_door = partial(Door, answering=self._answering, at_home=True)
        self.network = HomeNetwork(reach, new_door, self._note_address)
        self.restoring = Restoring(file, self._replace_games) if file else None
        self._open_games = games
        self._games = AsyncExitStack()
        self._games_are_open = asyncio.Event()
        self._has_opened = False
        self._replacing = asyncio.Lock()
        self._ending: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()

    async def start(self, listener: socket.socket, *, at_home: bool, has_owner: bool) -> None:
        try:
            self.old_file = await self._open()
        except Damaged:
            if not has_owner:
                raise
            await self._open_for_rescue()
        self._door = Door(listener, self._answering, at_home=at_home)
        self._door.serving.add_done_callback(lambda _: self.stop())

    def stop(self, why: Refusal | None = None) -> None:
        if not self._ending.done():
            self._ending.set_result(why)

    async def run_until_stopped(self, on_stopping: Callable[[], None]) -> None:
        following, why = asyncio.create_task(self.network.follow()), None
        try:
            why = await self._ending
        finally:
            on_stopping()
            following.cancel()
            async with self._replacing, self._games:
                await asyncio.gather(self.network.end(), self._door.close(why))
            if self.restoring:
                self.restoring.discard_upload()

    async def _answering(self) -> ASGIApp:
        while not self._games_are_open.is_set():
            await self._games_are_open.wait()
        return self._app

    async def _open(self) -> Path | None:
        with copied_if_outdated(self.file) as old_file:
            games = self._open_games(self, self.file)
            self.club, self._app = await self._games.enter_async_context(games)
        is_first, self._has_opened = not self._has_opened, True
        self.is_damaged = False
        with suppress(Unavailable):
            if is_first and not self.network.chosen:
                self.network.wanted = await self.club.database.read(noted, "let_in_at") or None
            if await self.club.database.read(noted, SAVED):
                await self.club.database.write(note, SAVED, "")
        self._games_are_open.set()
        await self._note_address()
        return old_file

    async def _open_for_rescue(self) -> None:
        """The application needs a database, so it is given an empty one that is thrown away."""
        games = self._open_games(self, self._games.enter_context(scratch_file()))
        self.club, app = await self._games.enter_async_context(games)
        self._app, self.is_damaged = partial(_for_the_owner_alone, app), True
        self._games_are_open.set()

    async def give_up_on_the_file(self) -> Path | None:
        """With no games, in place of a damaged file. Gives the name under which that is kept."""
        assert self.file
        return await self._replace_games(None, self.file)

    async def _note_address(self) -> None:
        """For the links that `whist move-link` makes, and to tell the owner what has changed."""
        if not self._games_are_open.is_set():
            return
        database, address = self.club.database, self.reach.opened_at
        with suppress(Unavailable):  # A full disk must not keep people from their tables.
            await database.write(note, SERVED_AT, codec.encode(self.reach))
            await database.write(note, "let_in_at", self.network.wanted or "")
            if address and address != (last := await database.read(noted, "opened_at")):
                self.old_address = last
                await database.write(note, "opened_at", address)

    async def _replace_games(self, copy: Path | None, file: Path) -> Path | None:
        """The doors stay open, and whoever calls meanwhile is kept waiting."""
        return await start_afresh(self._swap(copy, file, asked_by=asyncio.current_task()))

    async def _swap(self, copy: Path | None, file: Path, asked_by: object) -> Path | None:
        async with self._replacing:
            if self._ending.done():
                raise STOPPED
            if not (copy or self.is_damaged):
                raise Refusal("not_damaged", "The games are not damaged, so they stay as they are.")
            occasion = Occasion.DAMAGED if self.is_damaged else Occasion.REPLACED
            self._games_are_open.clear()
            doors = filter(None, (self._door, self.network.door))
            await asyncio.gather(*(door.hang_up(_RESTORING, asked_by) for door in doors))
            await self._games.aclose()
            replaced = None
            try:
                replaced = put_in_place(copy, file, occasion)
                await self._open()
            except Exception:
                await self._go_back_to(replaced, file)
                raise
            return replaced

    async def _go_back_to(self, replaced: Path | None, file: Path) -> None:
        try:
            if replaced:
                put_in_place(replaced, file)
            await (self._open_for_rescue() if self.is_damaged else self._open())
        except Exception as error:  # With no games to serve, it can only say why and end.
            if not self._ending.done():
                self._ending.set_exception(error)
            raise


async def _for_the_owner_alone(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """A game that was begun now would be thrown away."""
    path = scope["path"]
    if path.startswith("/api/") and not path.startswith(("/api/owner", "/api/passphrase")):
        await Line(scope, receive, send).hang_up(_DAMAGED)
    else:
        await app(scope, receive, send)
