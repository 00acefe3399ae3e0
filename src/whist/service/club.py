"""The parts of a running server, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from whist.coach.puzzles import library
from whist.games import GAMES
from whist.service.coaching.analysis import Analysis
from whist.service.drives.drive_tables import DriveTables
from whist.service.drives.drives import Drives
from whist.service.drives.ledger import DriveLedger
from whist.service.people.players import Players
from whist.service.play.computer import Computer
from whist.service.play.ledger import TableLedger
from whist.service.play.peers import REPEAT_SECONDS, Peers
from whist.service.play.presence import Presence
from whist.service.play.tables import Tables
from whist.service.processes.background import Background
from whist.service.processes.budget import Budget
from whist.store.database import Database
from whist.store.opening import open_database
from whist.store.players import installation_value

_SWEEP_SECONDS = 2


class Club:
    """What keeps state or runs by itself. Whatever else callers do is a function of the club."""

    def __init__(self, database: Database, installation_id: str, daily_secret: str) -> None:
        self.database = database
        self.id = installation_id
        self.daily_secret = daily_secret
        self.background = Background()
        self.peers = Peers(database, self.background)

        self.ledger = TableLedger(database, self.peers, self.background)
        self.budget = Budget(database, self.background, self._is_at_a_table)
        self.computer = Computer(self.ledger, self.background, self.budget)
        self.players = Players(database, self.peers, self.background)
        self.presence = Presence(self.ledger, self.peers)
        self.tables = Tables(database, self.ledger, self.computer, self.presence, self.background)
        drive_ledger = DriveLedger(database, self.peers, self.background)
        drive_tables = DriveTables(drive_ledger, self.ledger, self.tables, self.computer)
        self.drives = Drives(database, drive_ledger, drive_tables, self.presence, self.background)
        self.analysis = Analysis(database, self.background, self.budget)

    def start(self) -> None:
        self.ledger.on_load = self.presence.refresh
        self.ledger.on_commit.append(self.drives.notice)
        for game in GAMES:
            library(game)  # Read now, while no table has to wait for it.
        self.peers.start()
        self.background.start(self.ledger.snapshot_old_tables())
        self.background.every(1, self.presence.notice_the_idle)
        self.background.every(1, self.drives.keep_going)
        self.background.every(_SWEEP_SECONDS, self._sweep)
        self.background.every(_SWEEP_SECONDS, self.players.sweep)
        self.background.every(REPEAT_SECONDS, self.presence.repeat)

    async def stop(self) -> None:
        await self.background.stop()
        self.budget.close()
        await self.database.close()

    def _is_at_a_table(self, player_id: str) -> bool:
        return any(player_id in live.attendance.present for live in self.ledger.held.values())

    async def _sweep(self) -> None:
        self.computer.engines.retire_the_idle()
        await self.ledger.sweep()
        for live in self.ledger.held.values():
            self.computer.nudge(live)


@asynccontextmanager
async def open_club(database_url: str | None) -> AsyncIterator[Club]:
    database = await open_database(database_url)
    installation_id = await database.read(installation_value, "id")
    club = Club(database, installation_id, await database.read(installation_value, "daily_secret"))
    club.start()
    try:
        yield club
    finally:
        await club.stop()
