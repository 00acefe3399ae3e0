"""A club's season: reading it, sharing it, and saying who is who."""

from datetime import datetime

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from whist.drives.members import Week
from whist.drives.movement import DriveKind
from whist.drives.season import (
    ScoredBy,
    SeasonStanding,
    finished,
    scored_by,
    season_standings,
    usual_name,
)
from whist.drives.spreadsheet import season_csv
from whist.service.drives import seasons
from whist.service.portable import clock
from whist.store.players import Player
from whist.store.seasons import StoredSeason
from whist.tables.csv_file import CSV
from whist.web.context import KnownPlayer, Site, TheSite, Visitor, download
from whist.web.fields import DriveName
from whist.web.routes.invitations import Link, invitation_to

router = APIRouter(prefix="/api/seasons", tags=["drives"])


class SeasonDrive(BaseModel):
    id: str
    name: str
    kind: DriveKind
    created: datetime
    players: int
    winners: list[str]


class SeasonDesk(BaseModel):
    """What only its officials see."""

    old_link_opens: bool


class Season(BaseModel):
    id: str
    name: str
    scored_by: ScoredBy
    drives: list[SeasonDrive]
    standings: list[SeasonStanding]
    by_old_link: bool
    desk: SeasonDesk | None


class SeasonName(BaseModel):
    name: DriveName


class WhoIsWho(BaseModel):
    member: str
    really: str | None
    drive: str | None = None


@router.get("/{season_id}")
async def read_season(season_id: str, request: Request, site: TheSite, visitor: Visitor) -> Season:
    """Its finished drives, oldest first, added up. Its id opens it to officials, its key to all."""
    season = await _shown(season_id, request, site, visitor)
    official = season.is_run_by(visitor.id if visitor else None)
    return await _added_up(
        site, season, official, by_old_link=not official and season_id != season.key
    )


@router.get("/{season_id}/results.csv", response_class=Response)
async def export_season(
    season_id: str, request: Request, site: TheSite, visitor: Visitor
) -> Response:
    """The season's standings, with everyone's score in each drive."""
    season = await _shown(season_id, request, site, visitor)
    content = await seasons.work_out(site.club, season_csv, finished(season.weeks))
    return download(content, "whist-season.csv", CSV)


@router.post("/{season_id}/name")
async def name_season(
    season_id: str, body: SeasonName, site: TheSite, player: KnownPlayer
) -> Season:
    """Give the season a name of its own."""
    changed = await seasons.rename(site.club, season_id, player.id, body.name)
    return await _added_up(site, changed, to_an_official=True)


@router.post("/{season_id}/members")
async def say_who_is_who(
    season_id: str, body: WhoIsWho, site: TheSite, player: KnownPlayer
) -> Season:
    """A member was really another, or with null someone new: in one drive, or in all."""
    changed = await seasons.correct(
        site.club, season_id, player.id, body.member, body.really, body.drive
    )
    return await _added_up(site, changed, to_an_official=True)


@router.post("/{season_id}/link")
async def share_season(
    season_id: str, request: Request, site: TheSite, player: KnownPlayer
) -> Link:
    """The link that opens the season to whoever has it. It is the same until it is withdrawn."""
    key = await seasons.share(site.club, season_id, player.id)
    return invitation_to("season", key, request, site)


@router.delete("/{season_id}/link")
async def stop_sharing_season(season_id: str, site: TheSite, player: KnownPlayer) -> Season:
    """Withdraw every link to the season."""
    changed = await seasons.stop_sharing(site.club, season_id, player.id)
    return await _added_up(site, changed, to_an_official=True)


async def _shown(
    id_or_key: str, request: Request, site: Site, visitor: Player | None
) -> StoredSeason:
    is_guest = not (await site.pass_of(request)).family
    return await seasons.shown(site.club, id_or_key, visitor.id if visitor else None, is_guest)


async def _added_up(
    site: Site, season: StoredSeason, to_an_official: bool, by_old_link: bool = False
) -> Season:
    weeks = finished(season.weeks)
    desk = SeasonDesk(old_link_opens=bool(season.open_until))
    return Season(
        id=season.id,
        name=season.name or usual_name(season.weeks),
        scored_by=scored_by(weeks),
        drives=list(map(_season_drive, weeks)),
        standings=await seasons.work_out(site.club, season_standings, weeks),
        by_old_link=by_old_link,
        desk=desk if to_an_official else None,
    )


def _season_drive(week: Week) -> SeasonDrive:
    terms, results = week.summary.terms, week.summary.results
    return SeasonDrive(
        id=week.id,
        name=terms.name,
        kind=terms.kind,
        created=clock.moment(week.created),
        players=len(results),
        winners=[it.name for it in results if it.place == 1],
    )
