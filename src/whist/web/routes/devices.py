"""Which player a device is, and the settings that go with each."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, StrictBool, StrictInt

from whist.service.people import devices, moving
from whist.service.people.devices import DeviceShown
from whist.service.people.moving import FROM_THE_OWNER, KEY_MINUTES, Prospect, bad_key, new_key
from whist.store import drives, players
from whist.store.devices import Settings, keep_settings, settings
from whist.web.context import AnyDevice, KnownDevice, KnownPlayer, Site, TheSite
from whist.web.device_names import describe
from whist.web.routes.invitations import Link, link_to
from whist.web.routes.players import Token
from whist.web.signed_passes import MAX_INVITATIONS, Pass

router = APIRouter(prefix="/api", tags=["devices"])

_Word = Annotated[str, Field(pattern=r"^[\w-]{1,40}$")]
_Code = Annotated[str, Field(pattern=r"^[\w-]+$", max_length=800)]
"""A word, or at its longest a family's saved rules with their name."""
_Choices = dict[_Word, StrictBool | Annotated[StrictInt, Field(ge=0, le=1_000_000)] | _Code]


class MoveLink(Link):
    minutes: int


class Key(BaseModel):
    key: str = Field(max_length=1000)


class MoveHere(Key):
    merge: StrictBool = True


class HandedBack(BaseModel):
    lent: bool


class DeviceList(BaseModel):
    devices: list[DeviceShown]


class Forgotten(BaseModel):
    forgotten: bool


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
    key = await new_key(site.club.database, player.id)
    if site.passes:
        key = site.passes.move_key(key, await site.pass_of(request))
    # In the fragment, which browsers never send, the key stays out of every log.
    return {**link_to(f"/move#{key}", request, site), "minutes": KEY_MINUTES}


@router.post("/move/preview")
async def preview_move(body: Key, site: TheSite, device: AnyDevice) -> Prospect:
    """Whose private link this is, and whose device. The key is not spent."""
    key, _ = _unpack(body.key, site)
    return await moving.prospect(site.club, key, device)


@router.post("/move")
async def move_here(
    body: MoveHere, request: Request, response: Response, site: TheSite, device: AnyDevice
) -> Token:
    """Use the key of a private link."""
    key, carried = _unpack(body.key, site)
    now = await moving.move(site.club, key, device, merge=body.merge, description=describe(request))
    site.set_cookie(request, response, now.token)
    if site.passes and (carried := carried or await _pass_to_own_places(now.player_id, site)):
        if now.borrowed:
            site.lend_pass(request, response, carried, now.player_id)
        else:
            site.admit(request, response, carried)
    return Token(token=now.token)


def _unpack(key: str, site: Site) -> tuple[str, Pass]:
    if site.passes is None or key.startswith(FROM_THE_OWNER):
        return key, Pass()
    key, carried = site.passes.read_move_key(key)
    if not carried:
        raise bad_key(key)
    return key, carried


async def _pass_to_own_places(player_id: str, site: Site) -> Pass:
    """Nobody has said that this player knows the passphrase, so they come back as a guest."""
    tables = await site.club.database.read(players.tables_to_return_to, player_id)
    tables.sort(key=lambda it: it.summary.name is None)
    entered = await site.club.database.read(drives.of_player, player_id)
    half = MAX_INVITATIONS // 2
    places = (*(it.table_id for it in tables[:half]), *(it.id for it in entered[:half]))
    return Pass(invited_to=places)


@router.post("/me/hand-back")
async def hand_back(site: TheSite, device: KnownDevice) -> HandedBack:
    """Make a borrowed device, and its token, the lender's again. Any other stays as it is."""
    if await devices.lent_by(site.club, device):
        await devices.leave(site.club, device)
    return HandedBack(lent=False)


@router.get("/me/devices")
async def list_devices(site: TheSite, device: KnownDevice) -> DeviceList:
    """Every device that is the caller, or will be again when it is handed back."""
    return DeviceList(devices=await devices.devices_of(site.club, device))


@router.delete("/me/devices/{device_id}")
async def cut_off(
    device_id: str, response: Response, site: TheSite, device: KnownDevice
) -> Forgotten:
    """Make a device forget the caller. `this` stands for the id of the one that asks."""
    await devices.cut_off(site.club, device, device.id if device_id == "this" else device_id)
    if await site.club.players.identify(device.token) is None:
        response.delete_cookie(site.cookie_name)
        response.delete_cookie(site.pass_name)
    return Forgotten(forgotten=True)


@router.get("/me/settings")
async def read_settings(request: Request, site: TheSite, device: AnyDevice) -> SettingsKept:
    """The player's settings and this device's. A stranger has none."""
    if device is None:
        return SettingsKept(name=None, player={}, device={})
    # The page asks for these whenever it is opened or woken.
    site.club.background.start(devices.note_use(site.club, device.token, describe(request)))
    kept = await site.club.database.read(settings, device.player.id, device.token)
    return SettingsKept(name=device.player.name, player=kept.player, device=kept.device)


@router.patch("/me/settings")
async def change_settings(body: SettingsChange, site: TheSite, device: KnownDevice) -> SettingsKept:
    """Change the settings that are named, and leave the rest."""
    change = Settings(body.player, body.device)
    kept = await site.club.database.write(keep_settings, device.player.id, device.token, change)
    return SettingsKept(name=device.player.name, player=kept.player, device=kept.device)
