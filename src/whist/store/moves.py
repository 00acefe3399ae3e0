"""The keys of private links."""

import time

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from whist.store import devices
from whist.store.players import hashed
from whist.store.schema import move_keys


def add_key(connection: Connection, player_id: str, key: str, seconds: int) -> None:
    now = int(time.time())
    connection.execute(delete(move_keys).where(move_keys.c.expires < now))
    row = {"hash": hashed(key), "player_id": player_id, "expires": now + seconds}
    connection.execute(insert(move_keys), row)


def owner_of(connection: Connection, key: str) -> str | None:
    owner: str | None = connection.scalar(select(move_keys.c.player_id).where(_fits(key)))
    return owner


def use_key(
    connection: Connection, key: str, token: str, *, before: str | None, lender: str | None
) -> bool:
    """Trade a key, once, for a new token. False for a key that is no good."""
    player_id = connection.scalar(
        delete(move_keys).where(_fits(key)).returning(move_keys.c.player_id)
    )
    if player_id:
        devices.add(connection, token, player_id, before=before, lender=lender)
    return player_id is not None


def _fits(key: str) -> ColumnElement[bool]:
    return (move_keys.c.hash == hashed(key)) & (move_keys.c.expires >= int(time.time()))
