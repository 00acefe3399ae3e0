"""Score pads, for games with real cards."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from whist.games.seats import MOST_PLAYERS
from whist.pads.sheet import CSV_NAME, PadSheet, sheet, sheet_csv
from whist.service.people import pads
from whist.service.portable.family import Family
from whist.tables.csv_file import CSV
from whist.web.context import KnownPlayer, TheSite, Visitor, download
from whist.web.fields import Count, GameName, RulesAsked
from whist.web.request_checks import address_of
from whist.web.routes.invitations import Link, invitation_to
from whist.web.routes.record import Deleted

router = APIRouter(prefix="/api", tags=["pads"])

Names = Annotated[list[str], Field(max_length=MOST_PLAYERS)]


class NewPad(BaseModel):
    game: GameName
    names: Names
    rules: RulesAsked | None = None


class PadEntry(BaseModel):
    type: Literal["enter"]
    version: Count
    hand: Count
    key: str
    value: str


class PadUndo(BaseModel):
    type: Literal["undo"]
    version: Count


class PadNames(BaseModel):
    type: Literal["rename"]
    version: Count
    names: Names


PadChange = Annotated[PadEntry | PadUndo | PadNames, Field(discriminator="type")]


@router.post("/pads")
async def create_pad(
    body: NewPad, request: Request, site: TheSite, player: KnownPlayer
) -> PadSheet:
    """Begin a score pad. The names go clockwise."""
    site.limits.new_tables.spend(address_of(request.scope))
    rules = dict(body.rules or {})
    return sheet(await pads.create(site.club, player.id, body.game, rules, body.names))


@router.get("/pads/{pad_id}")
async def read_pad(
    pad_id: str, site: TheSite, visitor: Visitor, hand: int | None = None
) -> PadSheet:
    """Its sheet, with the questions of the open hand, or of an earlier `hand`."""
    pad, owner = await pads.find(site.club, pad_id)
    return await pads.shown(site.club, pad, visitor is not None and visitor.id == owner, hand)


@router.post("/pads/{pad_id}/changes")
async def change_pad(pad_id: str, body: PadChange, site: TheSite, player: KnownPlayer) -> PadSheet:
    """Answer a question of any hand, undo the last answer, or correct the names."""
    return await pads.change(site.club, player.id, pad_id, dict(body))


@router.delete("/pads/{pad_id}")
async def delete_pad(pad_id: str, site: TheSite, player: KnownPlayer) -> Deleted:
    """Delete a score pad. Its game no longer counts in the family's totals."""
    await pads.delete(site.club, player.id, pad_id)
    return Deleted(deleted=True)


@router.get("/pads/{pad_id}/invitation")
async def share_pad(pad_id: str, request: Request, site: TheSite, player: KnownPlayer) -> Link:
    """The link and the QR code by which others follow it."""
    return invitation_to("pad", (await pads.own(site.club, player.id, pad_id)).id, request, site)


@router.get("/pads/{pad_id}/sheet.csv", response_class=Response)
async def export_pad(pad_id: str, site: TheSite) -> Response:
    """The sheet, for a spreadsheet."""
    pad, _ = await pads.find(site.club, pad_id)
    return download(sheet_csv(await pads.shown(site.club, pad)), CSV_NAME, CSV)


@router.get("/me/pads")
async def read_family(site: TheSite, player: KnownPlayer) -> Family:
    """The caller's pads, newest first, and everyone's games added up by name."""
    return await pads.of_family(site.club, player.id)
