"""Letting in the home's other devices, by a second door that the owner opens and closes."""

import asyncio
import errno
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import ip_address

from whist.tables.refusal import Refusal
from whist.web.addresses import Network, Reach, listen, networks
from whist.web.door import Door
from whist.web.errors import Away

_LOOK_SECONDS = 3
_CLOSED = Away(
    "closed",
    "Other devices have been shut out of Whist. Your game is kept, and will carry on "
    "when they are let in again.",
)
_STOPPED = Away(
    "stopped",
    "Whist has been stopped. Your game is kept. It will carry on when Whist is started again "
    "and other devices are let in.",
)


async def home_networks() -> list[Network]:
    """An address that the whole internet can reach is no home's."""
    return [it for it in await asyncio.to_thread(networks) if not ip_address(it.address).is_global]


class HomeNetwork:
    """It listens at one address alone, so a laptop that is carried to a café lets nobody in."""

    def __init__(
        self,
        reach: Reach,
        new_door: Callable[[socket.socket], Door],
        on_change: Callable[[], Awaitable[None]],
    ) -> None:
        self.chosen: str | None = None
        """The address that the owner opened, even while this computer has lost it."""
        self.wanted: str | None = None
        """The last that was opened and not closed again, even in an earlier run."""
        self.door: Door | None = None
        self._reach = reach
        self._new_door = new_door
        self._on_change = on_change
        self._changing = asyncio.Lock()
        self._has_ended = False

    @property
    def shuts_out(self) -> bool:
        """Whether devices that the owner let in are outside, and could be let in again."""
        closed = self._reach.began_closed and not self._reach.opened_at
        return bool(self.wanted) and closed and not self._has_ended

    async def open(self, address: str | None) -> None:
        """At one of this computer's addresses, or else where it was, or else at the likeliest."""
        self._check_is_ours_to_change()
        async with self._changing:
            found = await home_networks()
            as_before = next((it.address for it in found if it.address == self.wanted), None)
            address = _choose(address or as_before, found)
            if address != self._reach.opened_at:
                listener = self._listen(address)
                self.wanted = address
                await self._close_door(_CLOSED)
                await self._open_door(listener)
            self.chosen = address

    async def close(self) -> None:
        self._check_is_ours_to_change()
        async with self._changing:
            self.chosen = self.wanted = None
            await self._close_door(_CLOSED)
            await self._on_change()  # There may have been no door to close.

    async def end(self) -> None:
        async with self._changing:
            self.chosen, self._has_ended = None, True
            await self._close_door(_STOPPED)

    async def follow(self) -> None:
        """Wi-Fi comes and goes. The door is open for just as long as its address is ours."""
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            if self.chosen:
                with suppress(Refusal, OSError):
                    await asyncio.shield(self._look())

    async def _look(self) -> None:
        async with self._changing:
            if self.chosen not in {it.address for it in await home_networks()}:
                await self._close_door(_CLOSED)
            elif self.chosen and not self.door:
                await self._open_door(self._listen(self.chosen))

    def _check_is_ours_to_change(self) -> None:
        if not self._reach.began_closed:
            raise Refusal(
                "network_fixed",
                "Whist was started with --host or --public-url, which settles who can reach it.",
            )

    def _listen(self, address: str) -> socket.socket:
        try:
            return listen(address, self._reach.port)
        except OSError as error:
            taken = error.errno == errno.EADDRINUSE
            cause = "another program is using it" if taken else "this computer does not allow it"
            raise Refusal(
                "cannot_listen", f"Whist cannot answer at {address}:{self._reach.port}: {cause}."
            ) from error

    async def _open_door(self, listener: socket.socket) -> None:
        self._reach.opened_at = listener.getsockname()[0]
        self.door = self._new_door(listener)
        await self._on_change()

    async def _close_door(self, why: Refusal) -> None:
        if self.door:
            self._reach.opened_at = None
            await self.door.close(why)
            self.door = None
            await self._on_change()


def _choose(address: str | None, found: list[Network]) -> str:
    for network in found:
        if network.address == address or not (address or network.virtual):
            return network.address
    if address:
        raise Refusal("no_network", "This computer is no longer on that network.")
    raise Refusal(
        "no_network",
        "This computer is not on a home network. Join the Wi-Fi that the other devices use, "
        "and try again.",
    )
