"""Knowing who is calling."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager

from whist.service.peers import Peers
from whist.store import players
from whist.store.database import Database
from whist.store.players import Player
from whist.tables.refusal import Refusal

_REMEMBERED = 20_000
_REMEMBER_SECONDS = 300


class Players:
    def __init__(self, database: Database, peers: Peers) -> None:
        self._database = database
        self._peers = peers
        peers.on("player", lambda server, player_id: self._drop(player_id))
        self._known: dict[str, tuple[Player, float]] = {}
        self._shut_out: set[str] = set()
        self._changes = 0

    async def create(self, name: str | None) -> str:
        """Make a player, and return its token."""
        token = new_secret()
        await self._database.write(players.add, Player(secrets.token_hex(10), name), token)
        return token

    async def identify(self, token: str | None) -> Player | None:
        player = await self._by_token(token) if token else None
        if player and player.id in self._shut_out:
            raise Refusal("being_deleted", "Your data is being deleted.")
        return player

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


def new_secret() -> str:
    return secrets.token_urlsafe(24)
