"""Who may see a season, and what its officials can do to it."""

import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from whist.drives.actions.organising import open_drive
from whist.drives.actions.request import Caller
from whist.drives.drive import Drive, Terms
from whist.drives.events import apply
from whist.drives.members import Member, Week, corrected, members_of
from whist.drives.season import as_announced, carried_over, roll_at, under_their_own_names
from whist.service.drives.live_drive import LiveDrive
from whist.service.play import tables
from whist.service.play.ledger import is_id
from whist.service.processes.budget import Budget
from whist.store import drives, seasons
from whist.store.database import Database
from whist.store.seasons import Season
from whist.tables.actions.dealing import new_id
from whist.tables.refusal import Forbidden, NotFound

T = TypeVar("T")

_FEW_RESULTS = 1500


class Seasons:
    def __init__(
        self, database: Database, look: Callable[[str], Awaitable[LiveDrive]], budget: Budget
    ) -> None:
        self._database = database
        self._look = look
        self._budget = budget

    async def work_out(self, job: Callable[[Sequence[Week]], T], weeks: Sequence[Week]) -> T:
        results = sum(len(week.summary.results) for week in weeks)
        return await self._budget.answer(partial(job, weeks), little=results <= _FEW_RESULTS)

    async def shown(self, id_or_key: str, player: str | None, is_guest: bool) -> Season:
        """As much of it as the caller may see. A drive's link alone opens nothing."""
        season = await self._read(id_or_key)
        if season.is_run_by(player):
            return season
        season = replace(season, weeks=[as_announced(it, time.time()) for it in season.weeks])
        if id_or_key == season.key:
            return season
        weeks = [week for week in season.weeks if week.created <= (season.open_until or 0)]
        if is_guest or not weeks:
            why = "This season is private. Ask its organiser for the season's link."
            raise Forbidden("withheld", why)
        return replace(season, weeks=weeks)

    async def rename(self, season_id: str, player: str, name: str) -> Season:
        season = await self._run_by(player, season_id)
        await self._database.write(seasons.change, season.id, name=name)
        return await self._read(season.id)

    async def share(self, season_id: str, player: str) -> str:
        """The key of its link."""
        season = await self._run_by(player, season_id)
        key = season.key or new_id(tables.CHANCE)
        await self._database.write(seasons.change, season.id, key=key)
        return key

    async def stop_sharing(self, season_id: str, player: str) -> Season:
        season = await self._run_by(player, season_id)
        await self._database.write(seasons.change, season.id, key=None, open_until=None)
        return await self._read(season.id)

    async def correct(
        self, season_id: str, player: str, member: str, really: str | None, drive: str | None
    ) -> Season:
        season = await self._run_by(player, season_id)
        members = await self.work_out(members_of, season.weeks)
        ties = corrected(members, member, really, drive, new_id(tables.CHANCE))
        await self._database.write(seasons.tie, ties)
        return await self._read(season.id)

    async def roll_at(self, drive: Drive) -> tuple[list[Week], list[Member]]:
        weeks = (await self._read(drive.season)).weeks
        return weeks, await self.work_out(partial(roll_at, drive), weeks)

    async def open(self, drive_id: str, terms: Terms, caller: Caller, last: Drive | None) -> None:
        """Store a new drive, and who each of the people that it takes from the last one is."""
        roll = (await self.roll_at(last))[1] if last else []
        events = open_drive(drive_id, terms, caller, last and under_their_own_names(last, roll))
        drive = apply(Drive(drive_id), events)
        await self._database.write(seasons.begin_drive, drive, events, carried_over(drive, roll))

    async def _run_by(self, player: str, id_or_key: str) -> Season:
        season = await self._read(id_or_key)
        if not season.is_run_by(player):
            raise Forbidden("not_organiser", "Only an organiser or a steward can change a season.")
        return season

    async def _read(self, id_or_key: str) -> Season:
        season = await self._database.read(seasons.read, id_or_key) if is_id(id_or_key) else None
        if season is None:
            raise NotFound("no_such_season", "There is no such season, or its link was withdrawn.")
        outdated = [week for week in season.weeks if week.summary.stewards is None]
        for week in outdated:
            await self._database.write(drives.summarise, (await self._look(week.id)).drive)
        return await self._read(id_or_key) if outdated else season
