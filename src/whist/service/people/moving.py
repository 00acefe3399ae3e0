"""Private links, which make another device a player's. docs/players/devices.md has the rules."""

from dataclasses import dataclass

from whist.service.club import Club
from whist.service.people.devices import Device, are_apart, check_apart
from whist.service.people.merging import merge_players
from whist.service.people.players import new_secret
from whist.store import devices, drives, holdings, moves
from whist.store.database import Database
from whist.store.devices import Claims
from whist.store.holdings import Holder
from whist.store.moves import Arrival
from whist.tables.refusal import NotFound, Refusal

KEY_MINUTES = 30
FROM_THE_OWNER = "host_"
"""How the keys of `way_back_in` begin. No device has made them, so they carry no pass."""


@dataclass(frozen=True, slots=True)
class Prospect:
    """What a private link would meet on a device."""

    link: Holder
    device: Holder | None
    """None if the device is that player already, or has nothing of anyone else's."""
    may_merge: bool
    may_switch: bool
    organises: str | None
    """The name of the latest drive that the link's player organises."""


async def prospect(club: Club, key: str, device: Device | None) -> Prospect:
    new = await _owner_of(club, key)
    link = await club.database.read(holdings.holder, new)
    theirs = await club.database.read(drives.of_player, new)
    drive = next((it.summary.terms.name for it in theirs if it.summary.organiser == new), None)
    before = await _claims_on(club, device)
    if before is None or before.player == new:
        return Prospect(link, None, may_merge=True, may_switch=True, organises=drive)
    here = await club.database.read(holdings.holder, before.player)
    return Prospect(
        link,
        None if here.blank else here,
        may_merge=not await club.database.read(holdings.have_sat_together, before.player, new),
        may_switch=await are_apart(club, new, *before),
        organises=drive,
    )


async def move(
    club: Club, key: str, device: Device | None, *, merge: bool, description: str | None
) -> Arrival:
    """The key's player takes over the device and its games, or else only borrows it."""
    new, before = await _owner_of(club, key), await _claims_on(club, device)
    if before and before.player != new:
        await check_apart(club, new, *before)
        if merge:
            await _merge(club, before.player, new)
    old_token = device.token if device else None
    # A browser has one cookie. If that were replaced, a lost reply would shut its owner out.
    token = device.token if device and device.by_cookie else new_secret()
    # The key is spent last, so that a move that is cut short can be asked for again.
    arrival = await club.database.write(
        moves.use_key, key, token, before=old_token, borrows=not merge, description=description
    )
    if arrival is None:
        raise bad_key(key)
    if before:
        club.players.forget(before.player)
    return arrival


async def _merge(club: Club, old: str, new: str) -> None:
    if await club.database.read(holdings.have_sat_together, old, new):
        raise Refusal(
            "two_people",
            "The link's player and this device's have sat at one table, so they stay two "
            "people. The device can be switched from one to the other.",
        )
    await merge_players(club, old, new)


async def _claims_on(club: Club, device: Device | None) -> Claims | None:
    return await club.database.read(devices.claims_on, device.id) if device else None


async def _owner_of(club: Club, key: str) -> str:
    owner = await club.database.read(moves.owner_of, key)
    if owner is None:
        raise bad_key(key)
    return owner


async def new_key(database: Database, player_id: str, beginning: str = "") -> str:
    key = beginning + new_secret()
    await database.write(moves.add_key, player_id, key, KEY_MINUTES * 60)
    return key


async def way_back_in(database: Database, player_id: str) -> str:
    """The path of a private link that whoever runs the server makes for someone else."""
    return f"/move#{await new_key(database, player_id, FROM_THE_OWNER)}"


def bad_key(key: str) -> Refusal:
    remedy = "Make a new one on the other device."
    if key.startswith(FROM_THE_OWNER):  # Then there may well be no other device.
        remedy = "Ask whoever started Whist for a new one."
    return NotFound("bad_key", f"This link has been used, or is too old. {remedy}")
