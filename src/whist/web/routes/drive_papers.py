"""A drive's paperwork: the list of names going in, and the results and the season coming out."""

from datetime import datetime

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from whist.drives.movement import DriveKind
from whist.drives.name_list import Doubt, NameList, read_names
from whist.drives.season import SeasonStanding, season_standings
from whist.drives.spreadsheet import results_csv, season_csv
from whist.service import clock
from whist.store import drives
from whist.tables.refusal import NotFound
from whist.tables.typed import MAX_NAME
from whist.web.context import TheSite, Visitor, download
from whist.web.routes.drives import check_sees_scores

router = APIRouter(prefix="/api", tags=["drives"])
_CSV = "text/csv; charset=utf-8"


class PastedList(BaseModel):
    text: str
    answers: dict[Doubt, str] = Field(default_factory=dict)
    listed: list[str] = Field(default_factory=list)


class SeasonDrive(BaseModel):
    id: str
    name: str
    kind: DriveKind
    created: datetime
    players: int
    winners: list[str]


class Season(BaseModel):
    id: str
    name: str
    drives: list[SeasonDrive]
    standings: list[SeasonStanding]


@router.post("/drives/names")
def read_name_list(body: PastedList) -> NameList:
    """The names in a pasted list, or a question about it. Nothing is stored."""
    return read_names(body.text, body.answers, body.listed, MAX_NAME)


@router.get("/drives/{drive_id}/results.csv", response_class=Response)
async def export_results(drive_id: str, site: TheSite, visitor: Visitor) -> Response:
    """The standings, with everyone's tricks in each hand."""
    live = await site.club.drives.look(drive_id)
    check_sees_scores(live.drive, visitor)
    duplicate = live.drive.terms.kind is DriveKind.DUPLICATE
    return download(results_csv(live.views.score_cards, duplicate), "whist-drive.csv", _CSV)


@router.get("/seasons/{season_id}")
async def read_season(season_id: str, site: TheSite) -> Season:
    """A season's finished drives, oldest first, added up by name."""
    listed = await site.club.database.read(drives.of_season, season_id)
    if not listed:
        raise NotFound("no_such_season", "There is no such season.")
    listed.sort(key=lambda it: (it.created, it.id != season_id))
    finished = [it for it in listed if it.summary.results]
    return Season(
        id=season_id,
        name=(finished or listed)[-1].summary.terms.name,
        drives=list(map(_season_drive, finished)),
        standings=season_standings([it.summary.results for it in finished]),
    )


@router.get("/seasons/{season_id}/results.csv", response_class=Response)
async def export_season(season_id: str, site: TheSite) -> Response:
    """The season's standings, with everyone's tricks in each drive."""
    season = await read_season(season_id, site)
    content = season_csv([it.name for it in season.drives], season.standings)
    return download(content, "whist-season.csv", _CSV)


def _season_drive(drive: drives.Listed) -> SeasonDrive:
    terms, results = drive.summary.terms, drive.summary.results
    return SeasonDrive(
        id=drive.id,
        name=terms.name,
        kind=terms.kind,
        created=clock.moment(drive.created),
        players=len(results),
        winners=[it.name for it in results if it.place == 1],
    )
