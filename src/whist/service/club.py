"""The parts of a running server, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from whist.service.archive import Archive
from whist.service.background import Background
from whist.service.computer import Computer
from whist.service.ledger import Ledger
from whist.service.players import Players
from whist.service.presence import Presence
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
        self.players = Players(database)
        self.presence = Presence()
        self.tables = Tables(database, self.ledger, self.computer)
        self.archive = Archive(database)

    async def _sweep(self) -> None:
        await self.ledger.sweep()
        for live in self.ledger.tables.values():
            self.computer.nudge(live)


@asynccontextmanager
async def open_club(database_url: str | None) -> AsyncIterator[Club]:
    database = await open_database(database_url)
    club = Club(database, await database.read(installation_value, "id"))
    club.background.every(_SWEEP_SECONDS, club._sweep)
    try:
        yield club
    finally:
        await club.background.stop()
        await database.close()
