"""Which player a device is: private links, lending and handing back.

docs/friends.md has the rules.
"""

from dataclasses import dataclass

from whist.service.ledger import Ledger
from whist.service.live_cards import are_apart
from whist.service.merging import Merging
from whist.service.players import Players, new_secret
from whist.store import devices, holdings, moves
from whist.store.database import Database
from whist.store.holdings import Holder
from whist.store.players import Player
from whist.tables.refusal import NotFound, Refusal

KEY_MINUTES = 30


@dataclass(frozen=True, slots=True)
class Device:
    token: str
    player: Player


@dataclass(frozen=True, slots=True)
class Prospect:
    """What a private link would meet on a device."""

    link: Holder
    device: Holder | None
    """None if the device is that player already, or has nothing of anyone else's."""
    may_merge: bool
    may_switch: bool


class Moving:
    def __init__(
        self, database: Database, ledger: Ledger, players: Players, merging: Merging
    ) -> None:
        self._ledger = ledger
        self._database = database
        self._players = players
        self._merging = merging

    async def new_key(self, player: Player) -> str:
        key = new_secret()
        await self._database.write(moves.add_key, player.id, key, KEY_MINUTES * 60)
        return key

    async def prospect(self, key: str, device: Device | None) -> Prospect:
        return await self._prospect(await self._owner_of(key), device)

    async def move(self, key: str, device: Device | None, *, merge: bool) -> str:
        """A token for the key's player, who takes over the device's games or only borrows it."""
        new = await self._owner_of(key)
        prospect = await self._prospect(new, device)
        if not prospect.may_switch:
            raise _in_mid_hand()
        if merge and not prospect.may_merge:
            raise Refusal(
                "two_people",
                "The link's player and this device's have sat at one table, so they stay two "
                "people. The device can be switched from one to the other.",
            )
        if device and device.player.id != new and (merge or prospect.device is None):
            await self._merging.merge(device.player.id, new)
        lender = await self._lender(device)
        if device and prospect.device and not merge:
            lender = lender or device.player.id
        # The key is spent last, so that a move that is cut short can be asked for again.
        token, before = new_secret(), device.token if device else None
        if not await self._database.write(moves.use_key, key, token, before=before, lender=lender):
            raise bad_key()
        return token

    async def lent_by(self, device: Device) -> Holder | None:
        lender = await self._lender(device)
        return await self._database.read(holdings.holder, lender) if lender else None

    async def hand_back(self, device: Device) -> None:
        """Make a borrowed device its lender's again. Any other stays as it is."""
        if await self._holds_cards_with(device.player.id, await self._lender(device)):
            raise _in_mid_hand()
        await self._database.write(devices.hand_back, device.token)
        self._players.forget(device.player.id)

    async def _prospect(self, new: str, device: Device | None) -> Prospect:
        link = await self._database.read(holdings.holder, new)
        if device is None or device.player.id == new:
            return Prospect(link, None, may_merge=True, may_switch=True)
        old = device.player.id
        here = await self._database.read(holdings.holder, old)
        return Prospect(
            link,
            None if here.blank else here,
            may_merge=not await self._database.read(holdings.have_sat_together, old, new),
            may_switch=not await self._holds_cards_with(new, old, await self._lender(device)),
        )

    async def _holds_cards_with(self, player: str, *others: str | None) -> bool:
        for other in set(filter(None, others)) - {player}:
            if not await are_apart(self._database, self._ledger, player, other):
                return True
        return False

    async def _lender(self, device: Device | None) -> str | None:
        return await self._database.read(devices.lender, device.token) if device else None

    async def _owner_of(self, key: str) -> str:
        owner = await self._database.read(moves.owner_of, key)
        if owner is None:
            raise bad_key()
        return owner


def bad_key() -> Refusal:
    return NotFound(
        "bad_key", "This link has been used, or is too old. Make a new one on the other device."
    )


def _in_mid_hand() -> Refusal:
    return Refusal(
        "hand_in_play",
        "Both players hold cards in one hand, and one device must not show both. "
        "Try again when that hand is over.",
    )
