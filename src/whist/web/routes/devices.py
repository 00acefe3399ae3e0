"""Which player a device is, and the settings that go with each."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, StrictBool, StrictInt

from whist.service.moving import KEY_MINUTES, Prospect, bad_key
from whist.store import devices
from whist.web.context import AnyDevice, KnownDevice, KnownPlayer, Site, TheSite
from whist.web.passes import Pass
from whist.web.routes.invitations import Link, link_to
from whist.web.routes.players import Token

router = APIRouter(prefix="/api", tags=["devices"])

_Word = Annotated[str, Field(pattern=r"^[\w-]{1,40}$")]
_Choices = dict[_Word, StrictBool | Annotated[StrictInt, Field(ge=0, le=1_000_000)] | _Word]


class MoveLink(Link):
    minutes: int


class Key(BaseModel):
    key: str = Field(max_length=1000)


class MoveHere(Key):
    merge: StrictBool = True


class HandedBack(BaseModel):
    lent: bool


class SettingsChange(BaseModel):
    player: _Choices = Field(default_factory=dict)
    device: _Choices = Field(default_factory=dict)


class SettingsKept(BaseModel):
    player: _Choices
    device: _Choices
    name: str | None


@router.post("/me/move-link")
async def create_move_link(request: Request, site: TheSite, player: KnownPlayer) -> MoveLink:
    """A private link that makes another device this player too. It works once."""
    key = await site.club.moving.new_key(player)
    if site.passes:
        key = site.passes.move_key(key, site.pass_of(request))
    # In the fragment, which browsers never send, the key stays out of every log.
    return {**link_to(f"/move#{key}", request, site), "minutes": KEY_MINUTES}


@router.post("/move/preview")
async def preview_move(body: Key, site: TheSite, device: AnyDevice) -> Prospect:
    """Whose private link this is, and whose device. The key is not spent."""
    key, _ = _unpack(body.key, site)
    return await site.club.moving.prospect(key, device)


@router.post("/move")
async def move_here(
    body: MoveHere, request: Request, response: Response, site: TheSite, device: AnyDevice
) -> Token:
    """Use the key of a private link."""
    key, carried = _unpack(body.key, site)
    token = await site.club.moving.move(key, device, merge=body.merge)
    site.set_cookie(request, response, token)
    # A borrowed device goes back to its owner, who must not be left with the borrower's pass.
    if site.passes and not await site.club.database.read(devices.lender, token):
        site.admit(request, response, carried)
    return Token(token=token)


def _unpack(key: str, site: Site) -> tuple[str, Pass]:
    if site.passes is None:
        return key, Pass()
    key, carried = site.passes.read_move_key(key)
    if not carried:
        raise bad_key()
    return key, carried


@router.post("/me/hand-back")
async def hand_back(site: TheSite, device: KnownDevice) -> HandedBack:
    """Make a borrowed device, and its token, the lender's again."""
    await site.club.moving.hand_back(device)
    return HandedBack(lent=False)


@router.get("/me/settings")
async def read_settings(site: TheSite, device: AnyDevice) -> SettingsKept:
    """The player's settings and this device's. A stranger has none."""
    if device is None:
        return SettingsKept(name=None, player={}, device={})
    kept = await site.club.database.read(devices.settings, device.player.id, device.token)
    return SettingsKept(name=device.player.name, player=kept.player, device=kept.device)


@router.patch("/me/settings")
async def change_settings(body: SettingsChange, site: TheSite, device: KnownDevice) -> SettingsKept:
    """Change the settings that are named, and leave the rest."""
    change = devices.Settings(body.player, body.device)
    kept = await site.club.database.write(
        devices.change_settings, device.player.id, device.token, change
    )
    return SettingsKept(name=device.player.name, player=kept.player, device=kept.device)
