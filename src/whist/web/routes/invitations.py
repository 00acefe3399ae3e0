"""Links and codes that bring another device in."""

from typing import Literal

import segno
from fastapi import APIRouter, Request
from pydantic import BaseModel
from typing_extensions import TypedDict

from whist.store import codes
from whist.tables.actions.seating import check_friends
from whist.tables.refusal import NotFound
from whist.web.context import Site, TheSite, Visitor
from whist.web.gate import address_of

router = APIRouter(prefix="/api", tags=["invitations"])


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
    picture = segno.make_qr(link, error="m").svg_data_uri(scale=6, light="#fff")
    return Link(link=link, qr=picture, reachable=address.reachable)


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
    return {**link_to(f"/table/{table_id}", request, site), "code": code}


@router.get("/codes/{code:path}", response_model_exclude_none=True)
async def find_code(code: str, request: Request, site: TheSite) -> Found:
    """The table or the drive that has a short code."""
    table_id = await site.club.database.read(codes.table_with, code)
    drive_id = None if table_id else await site.club.database.read(codes.drive_with, code)
    found = table_id or drive_id
    # A right code is paid for and refunded, so that it too is refused once guesses have run out.
    address = address_of(request.scope)
    site.limits.guesses.spend(address)
    if found is None:
        raise NotFound(
            "no_such_code", "No table or drive has that code. Check it with whoever invited you."
        )
    site.limits.guesses.refund(address)
    return Found(id=found, drive=True if drive_id else None)
