"""Becoming a player, and the tables that one can come back to."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from whist.service.people import devices
from whist.service.portable.listings import TableListed
from whist.store import holdings
from whist.web.context import KnownDevice, KnownPlayer, TheSite
from whist.web.device_names import describe
from whist.web.fields import Name
from whist.web.request_checks import address_of

router = APIRouter(prefix="/api", tags=["players"])


class NewPlayer(BaseModel):
    name: Name | None = None


class Token(BaseModel):
    token: str


class OwnTables(BaseModel):
    tables: list[TableListed]


class Me(BaseModel):
    name: str | None
    tables: list[TableListed]
    newcomer: bool
    lent_by: holdings.Holder | None


@router.post("/players")
async def create_player(
    request: Request, response: Response, site: TheSite, body: NewPlayer | None = None
) -> Token:
    """Make a player. The token is also set as a cookie."""
    site.limits.new_players.spend(address_of(request.scope))
    token = await site.club.players.create(body.name or None if body else None, describe(request))
    site.set_cookie(request, response, token)
    return Token(token=token)


@router.get("/me")
async def read_me(request: Request, response: Response, site: TheSite, device: KnownDevice) -> Me:
    """The caller's name, the tables to come back to, and whose device this is if it is borrowed."""
    player = device.player
    if token := request.cookies.get(site.cookie_name):
        site.set_cookie(request, response, token)
    return Me(
        name=player.name,
        tables=await site.club.tables.listed(player),
        newcomer=not await site.club.database.read(holdings.has_finished_a_hand, player.id),
        lent_by=await devices.lent_by(site.club, device),
    )


@router.get("/me/tables")
async def read_own_tables(site: TheSite, player: KnownPlayer) -> OwnTables:
    """Only the tables to come back to. It is one query, for a page that asks again and again."""
    return OwnTables(tables=await site.club.tables.listed(player))
