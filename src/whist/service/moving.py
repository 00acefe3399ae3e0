"""Moving a player, with their games, to another device."""

from functools import partial

from whist.service.players import Players, new_secret
from whist.service.tables import Tables
from whist.store import moves
from whist.store.database import Database
from whist.store.players import Player
from whist.tables.actions.seating import hand_over_place
from whist.tables.refusal import NotFound

KEY_MINUTES = 30


class Moving:
    def __init__(self, database: Database, players: Players, tables: Tables) -> None:
        self._database = database
        self._players = players
        self._tables = tables

    async def new_key(self, player: Player) -> str:
        key = new_secret()
        await self._database.write(moves.add_key, player.id, key, KEY_MINUTES * 60)
        return key

    async def move(self, key: str, already_here: Player | None) -> str:
        """A token for the key's player, who also takes over the games that this device had."""
        new = await self._database.read(moves.owner_of, key)
        if new and already_here and already_here.id != new:
            old = already_here.id
            await self._tables.amend_all_of(old, partial(hand_over_place, old=old, new=new))
            await self._database.write(moves.merge, old, new)
            self._players.forget(old)
        # The key is spent last, so that a move that is cut short can be asked for again.
        token = new_secret()
        if not await self._database.write(moves.use_key, key, token):
            raise NotFound(
                "bad_key",
                "This link has been used, or is too old. Make a new one on the other device.",
            )
        return token
