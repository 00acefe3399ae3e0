"""The parts of a running server, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from whist.service.archive import Archive
from whist.service.background import Background
from whist.service.computer import Computer
from whist.service.ledger import Ledger
from whist.service.moving import Moving
from whist.service.peers import Peers
from whist.service.players import Players
from whist.service.presence import REPEAT_SECONDS, Presence
from whist.service.tables import Tables
from whist.store.database import Database
from whist.store.opening import open_database
from whist.store.players import installation_value

_SWEEP_SECONDS = 2


class Club:
    def __init__(self, database: Database, installation_id: str) -> None:
        self.database = database
        self.id = installation_id
        self.background = Background()
        self.ledger = Ledger(database)
        self.computer = Computer(self.ledger, self.background)
        self.peers = Peers(database, self.background)
        self.players = Players(database, self.peers)
        self.presence = Presence(self.ledger, self.peers)
        self.tables = Tables(database, self.ledger, self.computer)
        self.archive = Archive(database)
        self.moving = Moving(database, self.players, self.tables)

    def start(self) -> None:
        self.ledger.on_load = self.presence.refresh
        self.ledger.on_commit = lambda table: self.peers.tell("table", table.id, table.version)
        self.peers.on("table", self._changed_elsewhere)
        self.peers.start()
        self.background.every(_SWEEP_SECONDS, self._sweep)
        self.background.every(REPEAT_SECONDS, self.presence.repeat)

    def _changed_elsewhere(self, server: str, table_id: str, version: int) -> None:
        """The server that made the change plays any computer turn; the sweep is the fallback."""
        live = self.ledger.tables.get(table_id)
        if live and live.table.version < version:
            self.background.start(self.ledger.catch_up(live))

    async def _sweep(self) -> None:
        await self.ledger.sweep()
        for live in self.ledger.tables.values():
            self.computer.nudge(live)


@asynccontextmanager
async def open_club(database_url: str | None) -> AsyncIterator[Club]:
    database = await open_database(database_url)
    club = Club(database, await database.read(installation_value, "id"))
    club.start()
    try:
        yield club
    finally:
        await club.background.stop()
        await database.close()
