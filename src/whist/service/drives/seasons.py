"""Who may see a season, and what its officials can do to it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from whist.drives.actions.organising import open_drive
from whist.drives.drive import Drive, Terms
from whist.drives.events import apply
from whist.drives.members import Member, Week, corrected, members_of
from whist.drives.season import as_announced, carried_over, roll_at, under_their_own_names
from whist.service.club import Club
from whist.service.drives.drives import caller_of
from whist.service.drives.live_drive import LiveDrive
from whist.service.ledger import is_id
from whist.service.play import tables
from whist.store import drives, seasons
from whist.store.players import Player
from whist.store.seasons import StoredSeason
from whist.tables.actions.dealing import new_id
from whist.tables.refusal import Forbidden, NotFound

T = TypeVar("T")

_FEW_RESULTS = 1500


async def work_out(club: Club, job: Callable[[Sequence[Week]], T], weeks: Sequence[Week]) -> T:
    results = sum(len(week.summary.results) for week in weeks)
    return await club.budget.answer(partial(job, weeks), little=results <= _FEW_RESULTS)


async def shown(club: Club, id_or_key: str, player: str | None, is_guest: bool) -> StoredSeason:
    """As much of it as the caller may see. A drive's link alone opens nothing."""
    season = await _read(club, id_or_key)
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


async def rename(club: Club, season_id: str, player: str, name: str) -> StoredSeason:
    season = await _run_by(club, player, season_id)
    await club.database.write(seasons.change, season.id, name=name)
    return await _read(club, season.id)


async def share(club: Club, season_id: str, player: str) -> str:
    """The key of its link."""
    season = await _run_by(club, player, season_id)
    key = season.key or new_id(tables.CHANCE)
    await club.database.write(seasons.change, season.id, key=key)
    return key


async def stop_sharing(club: Club, season_id: str, player: str) -> StoredSeason:
    season = await _run_by(club, player, season_id)
    await club.database.write(seasons.change, season.id, key=None, open_until=None)
    return await _read(club, season.id)


async def correct(
    club: Club, season_id: str, player: str, member: str, really: str | None, drive: str | None
) -> StoredSeason:
    season = await _run_by(club, player, season_id)
    members = await work_out(club, members_of, season.weeks)
    ties = corrected(members, member, really, drive, new_id(tables.CHANCE))
    await club.database.write(seasons.tie, ties)
    return await _read(club, season.id)


async def roll_of(club: Club, drive: Drive) -> tuple[list[Week], list[Member]]:
    weeks = (await _read(club, drive.season)).weeks
    return weeks, await work_out(club, partial(roll_at, drive), weeks)


async def create_drive(
    club: Club, player: Player, terms: Terms, last: Drive | None = None
) -> LiveDrive:
    """Store a new drive, and who each of the people that it takes from the last one is."""
    drive_id, caller = new_id(tables.CHANCE), caller_of(player)
    roll = (await roll_of(club, last))[1] if last else []
    events = open_drive(drive_id, terms, caller, last and under_their_own_names(last, roll))
    drive = apply(Drive(drive_id), events)
    await club.database.write(seasons.begin_drive, drive, events, carried_over(drive, roll))
    return await club.drives.look(drive_id)


async def _run_by(club: Club, player: str, id_or_key: str) -> StoredSeason:
    season = await _read(club, id_or_key)
    if not season.is_run_by(player):
        raise Forbidden("not_organiser", "Only an organiser or a steward can change a season.")
    return season


async def _read(club: Club, id_or_key: str) -> StoredSeason:
    season = await club.database.read(seasons.read, id_or_key) if is_id(id_or_key) else None
    if season is None:
        raise NotFound("no_such_season", "There is no such season, or its link was withdrawn.")
    outdated = [week for week in season.weeks if week.summary.stewards is None]
    for week in outdated:
        await club.database.write(drives.summarise, (await club.drives.look(week.id)).drive)
    return await _read(club, id_or_key) if outdated else season
