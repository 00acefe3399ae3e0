"""Opening a drive, looking at it, and acting at it."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

import orjson
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, StrictBool

from whist.drives import cards
from whist.drives.actions.request import check_official, check_organiser
from whist.drives.drive import Cards, Drive, DrivePhase, Terms
from whist.drives.movement import DriveKind, Movers
from whist.drives.shapes import DealToMake, DriveView, ScoreCard, Traveller
from whist.drives.view import sees_scores
from whist.rules.scoring import TRUMP_ROTATION
from whist.service.drives import seasons
from whist.service.drives.drives import caller_of
from whist.service.drives.live_drive import LiveDrive
from whist.service.portable import clock
from whist.service.processes import jobs
from whist.store import codes, drives
from whist.store.players import Player
from whist.tables.refusal import Forbidden, NotFound
from whist.web.context import KnownPlayer, Site, TheSite, Visitor
from whist.web.drive_actions import AnyDriveAction, Hands, JoinDrive, Trumps
from whist.web.fields import DriveName, Level
from whist.web.live import watch_drive
from whist.web.request_checks import address_of
from whist.web.routes.invitations import Invitation, Link, code_to_show, invitation_to

router = APIRouter(prefix="/api", tags=["drives"])
router.add_api_websocket_route("/drives/{drive_id}/live", watch_drive)
_FEW_LINES = 600


class NewDrive(BaseModel):
    kind: DriveKind
    hands: Hands
    cards: Cards
    name: DriveName = "Whist drive"
    level: Level = "normal"
    standings_held: StrictBool = False
    movers: Movers = Movers.LOSERS
    trumps: Trumps = TRUMP_ROTATION
    follows: str | None = None


class DriveListed(BaseModel):
    id: str
    name: str
    kind: DriveKind
    cards: Cards
    hands: int
    phase: DrivePhase
    season: str | None
    created: datetime
    organises: bool


class DrivesListed(BaseModel):
    drives: list[DriveListed]


class ScoreCards(BaseModel):
    cards: list[ScoreCard]


class DealsToMake(BaseModel):
    deals: list[DealToMake]


@router.post("/drives", response_model=DriveView)
async def create_drive(
    request: Request, body: NewDrive, site: TheSite, player: KnownPlayer
) -> Response:
    """Open a drive. Its creator is the organiser, and plays only on joining."""
    site.limits.new_tables.spend(address_of(request.scope))
    terms = Terms(**body.model_dump(exclude={"follows"}))
    last = None if body.follows is None else (await site.club.drives.look(body.follows)).drive
    return _shown(site, await seasons.create_drive(site.club, player, terms, last), player)


@router.post("/drives/{drive_id}/actions", response_model=DriveView)
async def act_at_drive(
    drive_id: str, body: AnyDriveAction, site: TheSite, player: KnownPlayer
) -> Response:
    """Do something at a drive. The reply comes once the action is stored."""
    live = await site.club.drives.act(drive_id, player, body.id, body.decide)
    if isinstance(body, JoinDrive):
        await site.club.players.rename(player, body.name)
    return _shown(site, live, player)


@router.get("/drives/{drive_id}", response_model=DriveView)
async def read_drive(
    drive_id: str, site: TheSite, visitor: Visitor, hall: bool = False
) -> Response:
    """The drive, as far as the caller may see it. With `hall`, a player too gets every table."""
    return _shown(site, await site.club.drives.look(drive_id), visitor, hall)


@router.get("/drives/{drive_id}/invitation")
async def read_drive_invitation(drive_id: str, request: Request, site: TheSite) -> Invitation:
    """The link, the short code and the QR code of a drive."""
    await site.club.drives.look(drive_id)
    code = await site.club.database.read(codes.code_of_drive, drive_id)
    return {**invitation_to("drive", drive_id, request, site), "code": code_to_show(code, site)}


@router.get("/drives/{drive_id}/stewards-link")
async def read_stewards_link(
    drive_id: str, request: Request, site: TheSite, player: KnownPlayer
) -> Link:
    """A link that makes whoever follows it a steward."""
    drive = (await site.club.drives.look(drive_id)).drive
    check_organiser(drive, caller_of(player), "invite stewards")
    return invitation_to("drive", drive_id, request, site, f"#steward={drive.steward_key}")


@router.get("/drives/{drive_id}/hands/{hand}")
async def read_traveller(drive_id: str, hand: int, site: TheSite, visitor: Visitor) -> Traveller:
    """One hand, at every table."""
    drive = (await site.club.drives.look(drive_id)).drive
    if not 1 <= hand <= len(drive.rounds):
        raise NotFound("no_such_hand", "That hand has not begun.")
    if drive.rounds[hand - 1].sealed:
        raise Forbidden("withheld", "This deal is secret until every table has finished it.")
    check_sees_scores(drive, visitor)  # The travellers add up to the standings.
    return cards.traveller(drive, drive.rounds[hand - 1])


@router.get("/drives/{drive_id}/cards", response_model=ScoreCards)
async def read_score_cards(drive_id: str, site: TheSite, visitor: Visitor) -> Response:
    """Everyone's score card, best first."""
    content = await from_the_scores(jobs.score_cards, drive_id, site, visitor)
    return Response(content, media_type="application/json")


@router.get("/drives/{drive_id}/deals")
async def read_deals_to_make(drive_id: str, site: TheSite, player: KnownPlayer) -> DealsToMake:
    """The deals from which a duplicate drive's real packs are made up."""
    drive = (await site.club.drives.look(drive_id)).drive
    check_official(drive, caller_of(player), "see the deals")
    if drive.on_screens or drive.terms.kind is not DriveKind.DUPLICATE:
        raise Forbidden("withheld", "Only a duplicate drive with real cards has deals to make up.")
    return DealsToMake(deals=cards.deals_to_make(drive))


@router.get("/me/drives")
async def list_drives(site: TheSite, player: KnownPlayer) -> DrivesListed:
    """The drives that the caller runs or has joined, newest first."""
    listed = await site.club.database.read(drives.of_player, player.id)
    return DrivesListed(drives=[_listed(it, player) for it in listed])


async def from_the_scores(
    paper: Callable[[Drive], bytes], drive_id: str, site: Site, visitor: Player | None
) -> bytes:
    drive = (await site.club.drives.look(drive_id)).drive
    check_sees_scores(drive, visitor)
    lines = len(drive.entrants) * len(drive.rounds)
    return await site.club.budget.answer(partial(paper, drive), little=lines <= _FEW_LINES)


def check_sees_scores(drive: Drive, visitor: Player | None) -> None:
    if not sees_scores(drive, drive.entrant_of(visitor.id if visitor else None)):
        until = "the prizes have been given" if drive.awaits_prizes else "the end"
        raise Forbidden("withheld", f"The standings are held back until {until}.")


def _listed(drive: drives.Listed, player: Player) -> DriveListed:
    terms = drive.summary.terms
    return DriveListed(
        id=drive.id,
        name=terms.name,
        kind=terms.kind,
        cards=terms.cards,
        hands=terms.hands,
        phase=drive.summary.phase,
        season=drive.season if drive.summary.is_run_by(player.id) else None,
        created=clock.moment(drive.created),
        organises=drive.summary.organiser == player.id,
    )


def _shown(site: Site, live: LiveDrive, player: Player | None, hall: bool = False) -> Response:
    view = site.club.drives.view(live, player.id if player else None, hall)
    return Response(orjson.dumps(view), media_type="application/json")
