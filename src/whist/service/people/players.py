"""Knowing who is calling, and hanging up on a device that has stopped being them."""

import secrets
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from whist.service.play.peers import Peers
from whist.service.processes.background import Background
from whist.store import devices, players
from whist.store.database import Database, SharedDatabase
from whist.store.players import Player
from whist.tables.refusal import Refusal

_REMEMBERED = 20_000
_REMEMBER_SECONDS = 300
_CHECKED_AT_ONCE = 500

HangUp = Callable[[], Coroutine[None, None, None]]


@dataclass(eq=False, slots=True)
class _Call:
    """A socket, or a request that has yet to be answered."""

    hang_up: HangUp
    player_id: str | None = None
    """Whom the device was first taken for."""


class Players:
    def __init__(self, database: Database, peers: Peers, background: Background) -> None:
        self._database = database
        self._peers = peers
        self._background = background
        peers.on("player", lambda server, player_id: self._drop(player_id))
        self._known: dict[str, tuple[Player, float]] = {}
        self._calls: dict[str, set[_Call]] = {}
        self._heard_from: set[str] = set()
        """The tokens that were believed since the last sweep."""
        self._shut_out: set[str] = set()
        self._changes = 0

    async def create(self, name: str | None, description: str | None = None) -> str:
        """Make a player, and return the token of their first device."""
        token = new_secret()
        await self._database.write(players.add, Player.new(name), token, description)
        return token

    async def identify(self, token: str | None) -> Player | None:
        player = await self._by_token(token) if token else None
        if player is None or token is None:
            return None
        if player.id in self._shut_out:
            raise Refusal("being_deleted", "Your data is being deleted.")
        self._heard_from.add(token)
        for call in self._calls.get(token, ()):
            call.player_id = call.player_id or player.id
        return player

    @contextmanager
    def calling(self, token: str, hang_up: HangUp) -> Iterator[None]:
        """`hang_up` is run if the device stops being the player that it is identified as."""
        call = _Call(hang_up)
        calls = self._calls.setdefault(token, set())
        calls.add(call)
        try:
            yield
        finally:
            calls.remove(call)
            if not calls:
                del self._calls[token]

    def remembered(self, token: str | None) -> Player | None:
        """With no query, and so perhaps out of date."""
        known = self._known.get(token or "")
        return known[0] if known else None

    @contextmanager
    def shut_out(self, player_id: str) -> Iterator[None]:
        """Refuse a player's requests, which could otherwise add data as fast as it is deleted."""
        self._shut_out.add(player_id)
        try:
            yield
        finally:
            self._shut_out.discard(player_id)

    async def _by_token(self, token: str) -> Player | None:
        known = self._known.get(token)
        if known and known[1] > time.monotonic():
            return known[0]
        changes = self._changes
        player = await self._database.read(players.by_token, token)
        if len(self._known) >= _REMEMBERED:
            self._known.clear()
        # What was read may be from before a change that was announced during the read.
        if player and changes == self._changes:
            self._known[token] = (player, time.monotonic() + _REMEMBER_SECONDS)
        elif player and token in self._calls:
            self._background.start(self._check([token]))
        return player

    async def rename(self, player: Player, name: str | None) -> None:
        if name and name != player.name:
            await self._database.write(players.rename, player.id, name)
            self.forget(player.id)

    def forget(self, player_id: str) -> None:
        """Read this player from the database next time, on every server."""
        self._drop(player_id)
        self._peers.tell("player", player_id)

    def _drop(self, player_id: str) -> None:
        self._changes += 1
        self._known = {token: it for token, it in self._known.items() if it[0].id != player_id}
        calling = self._calls.items()
        theirs = [token for token, calls in calling for it in calls if it.player_id == player_id]
        if theirs:
            self._background.start(self._check(theirs))

    async def sweep(self) -> None:
        """Another server's notice that it has cut a device off may have been lost."""
        in_use, self._heard_from = [*self._heard_from.union(self._calls)], set()
        if isinstance(self._database, SharedDatabase):
            for start in range(0, len(in_use), _CHECKED_AT_ONCE):
                await self._check(in_use[start : start + _CHECKED_AT_ONCE])

    async def _check(self, tokens: Sequence[str]) -> None:
        believed = [
            (token, call)
            for token in tokens
            for call in self._calls.get(token, ())
            if call.player_id
        ]
        owners = await self._database.read(devices.owners, tokens)
        for token in tokens:
            if (known := self.remembered(token)) and known.id != owners.get(token):
                del self._known[token]
        for token, call in believed:
            if call.player_id != owners.get(token):
                self._background.start(call.hang_up())


def new_secret() -> str:
    return secrets.token_urlsafe(24)
