"""A player's devices, and getting off one of them. docs/players/devices.md has the rules."""

import time
from dataclasses import dataclass
from datetime import datetime

from whist.service.club import Club
from whist.service.portable import clock
from whist.store import devices, holdings, moves
from whist.store.holdings import Holder
from whist.store.players import Player
from whist.tables.refusal import NotFound, Refusal
from whist.tables.table import Phase, Table

_USE_NOTED_SECONDS = 300


@dataclass(frozen=True, slots=True)
class Device:
    token: str
    player: Player
    by_cookie: bool

    @property
    def id(self) -> str:
        return devices.id_of(self.token)


@dataclass(frozen=True, slots=True)
class DeviceShown:
    id: str
    this: bool
    description: str | None
    last_used: datetime | None
    lent_by: Holder | None
    lent_to: Holder | None


async def devices_of(club: Club, caller: Device) -> list[DeviceShown]:
    """The caller's own comes first."""
    listed = await club.database.read(devices.of_player, caller.player.id)
    listed.sort(key=lambda it: it.id != caller.id)
    return [await _shown(club, it, caller) for it in listed]


async def _shown(club: Club, device: devices.Listed, caller: Device) -> DeviceShown:
    player, lender, _ = device.claims
    lent_out = lender == caller.player.id
    return DeviceShown(
        device.id,
        device.id == caller.id,
        device.description,
        clock.moment(device.last_used) if device.last_used else None,
        lent_by=None if lent_out else await _holder(club, lender),
        lent_to=await _holder(club, player) if lent_out else None,
    )


async def lent_by(club: Club, device: Device) -> Holder | None:
    claims = await club.database.read(devices.claims_on, device.id)
    return await _holder(club, claims.lender) if claims else None


async def _holder(club: Club, player_id: str | None) -> Holder | None:
    return await club.database.read(holdings.holder, player_id) if player_id else None


async def note_use(club: Club, token: str, description: str | None) -> None:
    if await club.database.read(devices.last_used, token) < time.time() - _USE_NOTED_SECONDS:
        await club.database.write(devices.note_use, token, description)


async def leave(club: Club, device: Device) -> None:
    """A borrowed device is its lender's again, and any other becomes a stranger."""
    claims = await club.database.read(devices.claims_on, device.id)
    await check_apart(club, *(claims or ()))
    await club.database.write(devices.take_off, device.player.id, device.id)
    club.players.forget(device.player.id)


async def cut_off(club: Club, caller: Device, device_id: str) -> None:
    """It never waits for a hand to end, since that hand may be why it is asked for."""
    player = caller.player.id
    if device_id == caller.id:
        await leave(club, caller)
        return
    listed = await club.database.read(devices.of_player, player)
    claims = next((it.claims for it in listed if it.id == device_id), None)
    if claims is None:
        raise NotFound("no_such_device", "That is not one of your devices any more.")
    apart = await are_apart(club, *claims)
    ending = devices.hold_back if claims.player == player and not apart else devices.take_off
    await club.database.write(ending, player, device_id)
    club.players.forget(player)
    # Whoever has the device may have made a link with it.
    await club.database.write(moves.drop_keys, player)


async def check_apart(club: Club, *players: str | None) -> None:
    """Ask before a device passes from any of these players to any other.

    One device must never show two people's cards of a deal that is still being played.
    """
    if not await are_apart(club, *players):
        raise Refusal(
            "hand_in_play",
            "One device would then show two players' cards of a deal that is being played. "
            "Try again when the hand is over.",
        )


async def check_loans_may_end(club: Club, player: str) -> None:
    """Deleting a player sends every device that they have borrowed back to its lender."""
    for claims in await club.database.read(devices.loans_to, player):
        await check_apart(club, *claims)


async def are_apart(club: Club, *players: str | None) -> bool:
    different = set(filter(None, players))
    if len(different) < 2:
        return True
    held: list[object] = []
    for player in different:
        lately_dealt = await club.database.read(holdings.lately_dealt, player)
        tables = await club.ledger.get_all(lately_dealt)
        dealt = (live.table for live in tables if player in live.table.room.card_holders)
        held += set(filter(None, map(_live_deal, dealt)))
    return len(set(held)) == len(held)


def _live_deal(table: Table) -> object | None:
    """The same for all the tables of a duplicate hand, until the last of them has finished it."""
    at = table.terms.drive
    if at and at.sealed:
        return at.id, at.hand
    return table.id if table.phase is Phase.PLAYING else None
