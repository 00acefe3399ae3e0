"""Links and codes that bring another device in."""

from typing import Literal

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from typing_extensions import TypedDict

from whist.store import codes
from whist.tables.actions.seating import check_friends
from whist.tables.refusal import NotFound
from whist.web.context import Site, TheSite, Visitor
from whist.web.request_checks import address_of
from whist.web.signed_passes import Pass

router = APIRouter(prefix="/api", tags=["invitations"])
_NO_INVITATION = "No invitation has that code, which should be ten characters long"


class Link(TypedDict):
    link: str
    qr: str
    reachable: bool


class Address(BaseModel):
    url: str
    reachable: bool


class Invitation(Link):
    code: str


class Found(BaseModel):
    id: str
    drive: Literal[True] | None = None


def _address(request: Request, site: Site) -> Address:
    asked_at = str(request.base_url).rstrip("/")
    shared = site.reach.shared_url(asked_at)
    return Address(url=shared or asked_at, reachable=shared is not None)


def link_to(path: str, request: Request, site: Site) -> Link:
    address = _address(request, site)
    link = address.url + path
    return Link(link=link, qr=qr_of(link), reachable=address.reachable)


def qr_of(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(scale=6, light="#fff")


def invitation_to(page: str, place: str, request: Request, site: Site, fragment: str = "") -> Link:
    """A link to a table, a drive or a challenge, which needs no passphrase."""
    query = f"?invitation={site.passes.invitation(place)}" if site.passes else ""
    return link_to(f"/{page}/{place}{query}{fragment}", request, site)


def code_to_show(code: str, site: Site) -> str:
    return site.passes.long_code(code) if site.passes else code


@router.get("/address")
async def read_address(request: Request, site: TheSite) -> Address:
    """What a link must begin with, to open on other devices."""
    return _address(request, site)


@router.get("/tables/{table_id}/invitation")
async def read_invitation(
    table_id: str, request: Request, site: TheSite, visitor: Visitor
) -> Invitation:
    """The link, the short code and the QR code of a friends' table."""
    check_friends((await site.club.tables.look(table_id, visitor)).table)
    code = await site.club.database.write(codes.code_of, table_id)
    return {**invitation_to("table", table_id, request, site), "code": code_to_show(code, site)}


@router.get("/codes/{code:path}", response_model_exclude_none=True)
async def find_code(code: str, request: Request, response: Response, site: TheSite) -> Found:
    """The table or the drive that has a code. Where there is a passphrase, it admits a guest."""
    address = address_of(request.scope)
    short, invites = site.passes.read_code(code) if site.passes else (code, False)
    family = (await site.pass_of(request)).family
    found = await _find(short, site) if family or invites else None
    guess = site.limits.guess_at_a_code if family else site.limits.guess_at_the_door
    with guess(address):
        if found is None:
            # A guest's short code may well be some table's, which is not for them to learn.
            fault = "No table or drive has that code" if family or invites else _NO_INVITATION
            raise NotFound("no_such_code", f"{fault}. Check it with whoever invited you.")
    site.admit(request, response, Pass(invited_to=(found.id,)))
    return found


async def _find(code: str, site: Site) -> Found | None:
    if table_id := await site.club.database.read(codes.table_with, code):
        return Found(id=table_id)
    if drive_id := await site.club.database.read(codes.drive_with, code):
        return Found(id=drive_id, drive=True)
    return None
