"""Private links, which make another device a player's. docs/players/devices.md has the rules."""

from dataclasses import dataclass

from whist.service.people.devices import Device
from whist.service.people.live_cards import are_apart, check_apart
from whist.service.people.merging import Merging
from whist.service.people.players import Players, new_secret
from whist.service.play.ledger import Ledger
from whist.store import devices, drives, holdings, moves
from whist.store.database import Database
from whist.store.devices import Claims
from whist.store.holdings import Holder
from whist.store.moves import Arrival
from whist.tables.refusal import NotFound, Refusal

KEY_MINUTES = 30
FROM_THE_COMMAND = "host_"
"""How the keys of `whist move-link` begin. No device has made them, so they carry no pass."""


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


class Moving:
    def __init__(
        self, database: Database, ledger: Ledger, players: Players, merging: Merging
    ) -> None:
        self._database = database
        self._ledger = ledger
        self._players = players
        self._merging = merging

    async def prospect(self, key: str, device: Device | None) -> Prospect:
        new = await self._owner_of(key)
        link = await self._database.read(holdings.holder, new)
        theirs = await self._database.read(drives.of_player, new)
        drive = next((it.summary.terms.name for it in theirs if it.summary.organiser == new), None)
        before = await self._claims_on(device)
        if before is None or before.player == new:
            return Prospect(link, None, may_merge=True, may_switch=True, organises=drive)
        here = await self._database.read(holdings.holder, before.player)
        return Prospect(
            link,
            None if here.blank else here,
            may_merge=not await self._database.read(holdings.have_sat_together, before.player, new),
            may_switch=await are_apart(self._database, self._ledger, new, *before),
            organises=drive,
        )

    async def move(
        self, key: str, device: Device | None, *, merge: bool, description: str | None
    ) -> Arrival:
        """The key's player takes over the device and its games, or else only borrows it."""
        new, before = await self._owner_of(key), await self._claims_on(device)
        if before and before.player != new:
            await check_apart(self._database, self._ledger, new, *before)
            if merge:
                await self._merge(before.player, new)
        old_token = device.token if device else None
        # A browser has one cookie. If that were replaced, a lost reply would shut its owner out.
        token = device.token if device and device.by_cookie else new_secret()
        # The key is spent last, so that a move that is cut short can be asked for again.
        arrival = await self._database.write(
            moves.use_key, key, token, before=old_token, borrows=not merge, description=description
        )
        if arrival is None:
            raise bad_key()
        if before:
            self._players.forget(before.player)
        return arrival

    async def _merge(self, old: str, new: str) -> None:
        if await self._database.read(holdings.have_sat_together, old, new):
            raise Refusal(
                "two_people",
                "The link's player and this device's have sat at one table, so they stay two "
                "people. The device can be switched from one to the other.",
            )
        await self._merging.merge(old, new)

    async def _claims_on(self, device: Device | None) -> Claims | None:
        return await self._database.read(devices.claims_on, device.id) if device else None

    async def _owner_of(self, key: str) -> str:
        owner = await self._database.read(moves.owner_of, key)
        if owner is None:
            raise bad_key()
        return owner


async def new_key(database: Database, player_id: str, beginning: str = "") -> str:
    key = beginning + new_secret()
    await database.write(moves.add_key, player_id, key, KEY_MINUTES * 60)
    return key


def bad_key() -> Refusal:
    return NotFound(
        "bad_key", "This link has been used, or is too old. Make a new one on the other device."
    )
