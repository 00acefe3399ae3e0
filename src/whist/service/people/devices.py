"""A player's devices, and getting off one of them. docs/players/devices.md has the rules."""

import time
from dataclasses import dataclass
from datetime import datetime

from whist.service.people.live_cards import are_apart, check_apart
from whist.service.people.players import Players
from whist.service.play.ledger import Ledger
from whist.service.portable import clock
from whist.store import devices, holdings, moves
from whist.store.database import Database
from whist.store.holdings import Holder
from whist.store.players import Player
from whist.tables.refusal import NotFound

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


class Devices:
    def __init__(self, database: Database, ledger: Ledger, players: Players) -> None:
        self._database = database
        self._ledger = ledger
        self._players = players

    async def of(self, caller: Device) -> list[DeviceShown]:
        """The caller's own comes first."""
        listed = await self._database.read(devices.of_player, caller.player.id)
        listed.sort(key=lambda it: it.id != caller.id)
        return [await self._shown(it, caller) for it in listed]

    async def _shown(self, device: devices.Listed, caller: Device) -> DeviceShown:
        player, lender, _ = device.claims
        lent_out = lender == caller.player.id
        return DeviceShown(
            device.id,
            device.id == caller.id,
            device.description,
            clock.moment(device.last_used) if device.last_used else None,
            lent_by=None if lent_out else await self._holder(lender),
            lent_to=await self._holder(player) if lent_out else None,
        )

    async def lent_by(self, device: Device) -> Holder | None:
        claims = await self._database.read(devices.claims_on, device.id)
        return await self._holder(claims.lender) if claims else None

    async def _holder(self, player_id: str | None) -> Holder | None:
        return await self._database.read(holdings.holder, player_id) if player_id else None

    async def note_use(self, token: str, description: str | None) -> None:
        if await self._database.read(devices.last_used, token) < time.time() - _USE_NOTED_SECONDS:
            await self._database.write(devices.note_use, token, description)

    async def leave(self, device: Device) -> None:
        """A borrowed device is its lender's again, and any other becomes a stranger."""
        claims = await self._database.read(devices.claims_on, device.id)
        await check_apart(self._database, self._ledger, *(claims or ()))
        await self._database.write(devices.take_off, device.player.id, device.id)
        self._players.forget(device.player.id)

    async def cut_off(self, caller: Device, device_id: str) -> None:
        """It never waits for a hand to end, since that hand may be why it is asked for."""
        player = caller.player.id
        if device_id == caller.id:
            await self.leave(caller)
            return
        listed = await self._database.read(devices.of_player, player)
        claims = next((it.claims for it in listed if it.id == device_id), None)
        if claims is None:
            raise NotFound("no_such_device", "That is not one of your devices any more.")
        apart = await are_apart(self._database, self._ledger, *claims)
        ending = devices.hold_back if claims.player == player and not apart else devices.take_off
        await self._database.write(ending, player, device_id)
        self._players.forget(player)
        # Whoever has the device may have made a link with it.
        await self._database.write(moves.drop_keys, player)
