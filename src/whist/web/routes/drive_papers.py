"""A drive's paperwork: the list of names going in, and the results coming out."""

from datetime import datetime
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from whist.drives.actions.request import check_official
from whist.drives.drive import Drive, Status
from whist.drives.name_list import MAX_ROWS, NameList, read_names
from whist.drives.names import Likeness, likenesses
from whist.service.drives import seasons
from whist.service.drives.drives import caller_of
from whist.service.portable import clock
from whist.service.processes import jobs
from whist.store.players import Player
from whist.tables.csv_file import CSV
from whist.tables.user_text import MAX_NAME
from whist.web.context import KnownPlayer, Site, TheSite, Visitor, download
from whist.web.routes.drives import from_the_scores

router = APIRouter(prefix="/api", tags=["drives"])
_SHORT_LIST = 4000
_FEW_NAMES = 200


class PastedList(BaseModel):
    text: str
    answers: dict[str, str] = Field(default_factory=dict)
    listed: list[str] = Field(default_factory=list)


class NamesToAdd(BaseModel):
    names: list[Annotated[str, Field(max_length=MAX_NAME)]] = Field(max_length=MAX_ROWS)


class Likenesses(BaseModel):
    likenesses: list[Likeness]


class Regular(BaseModel):
    name: str
    drives: int
    last_came: datetime


class Regulars(BaseModel):
    regulars: list[Regular]


@router.post("/drives/names")
async def read_name_list(body: PastedList, site: TheSite) -> NameList:
    """A pasted list as it is read, to be checked. Nothing is stored."""
    reading = partial(read_names, body.text, body.answers, body.listed)
    little = len(body.text) <= _SHORT_LIST and len(body.listed) <= MAX_ROWS
    return await site.club.budget.answer(reading, little=little)


@router.post("/drives/{drive_id}/likenesses")
async def find_likenesses(
    drive_id: str, body: NamesToAdd, site: TheSite, player: KnownPlayer
) -> Likenesses:
    """For each name, whoever else it may be: here, earlier in the list, or in the season."""
    drive = await _run_by(player, drive_id, site)
    playing = [it.name for it in drive.entrants.values() if it.status is Status.PLAYING]
    regulars = [it.name for it in await _regulars(drive, site)]
    comparing = partial(likenesses, body.names, playing, regulars)
    little = len(body.names) + len(playing) + len(regulars) <= _FEW_NAMES
    return Likenesses(likenesses=await site.club.budget.answer(comparing, little=little))


@router.get("/drives/{drive_id}/regulars")
async def read_regulars(drive_id: str, site: TheSite, player: KnownPlayer) -> Regulars:
    """Those who have played in the season, and are not on this drive's list."""
    return Regulars(regulars=await _regulars(await _run_by(player, drive_id, site), site))


@router.get("/drives/{drive_id}/results.csv", response_class=Response)
async def export_results(drive_id: str, site: TheSite, visitor: Visitor) -> Response:
    """The standings, with everyone's tricks in each hand."""
    content = await from_the_scores(jobs.results_sheet, drive_id, site, visitor)
    return download(content, "whist-drive.csv", CSV)


async def _run_by(player: Player, drive_id: str, site: Site) -> Drive:
    drive = (await site.club.drives.look(drive_id)).drive
    check_official(drive, caller_of(player), "see the season's names")
    return drive


async def _regulars(drive: Drive, site: Site) -> list[Regular]:
    weeks, roll = await seasons.roll_of(site.club, drive)
    dates = {week.id: clock.moment(week.created) for week in weeks}
    return [
        Regular(name=it.name, drives=len(it.results), last_came=max(dates[at] for at in it.results))
        for it in roll
        if drive.id not in it.results
    ]
