"""Moving a player to another device."""

import time

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from whist.store.database import insert_into
from whist.store.players import hashed, tables_visited
from whist.store.schema import (
    attempts,
    challenges,
    hands,
    members,
    move_keys,
    players,
    sittings,
    tokens,
)


def add_key(connection: Connection, player_id: str, key: str, seconds: int) -> None:
    now = int(time.time())
    connection.execute(delete(move_keys).where(move_keys.c.expires < now))
    row = {"hash": hashed(key), "player_id": player_id, "expires": now + seconds}
    connection.execute(insert(move_keys), row)


def owner_of(connection: Connection, key: str) -> str | None:
    owner: str | None = connection.scalar(select(move_keys.c.player_id).where(_fits(key)))
    return owner


def use_key(connection: Connection, key: str, token: str) -> str | None:
    """Trade a key, once, for a new token. Returns the player, or None for a key that is no good."""
    player_id = connection.scalar(
        delete(move_keys).where(_fits(key)).returning(move_keys.c.player_id)
    )
    if player_id is None:
        return None
    connection.execute(insert(tokens), {"hash": hashed(token), "player_id": player_id})
    return str(player_id)


def _fits(key: str) -> ColumnElement[bool]:
    return (move_keys.c.hash == hashed(key)) & (move_keys.c.expires >= int(time.time()))


def merge(connection: Connection, old: str, new: str) -> None:
    """Give all that one player has to another."""
    for table_id in tables_visited(connection, old):
        row = {"player_id": new, "table_id": table_id, "in_room": False}
        connection.execute(insert_into(connection, members).on_conflict_do_nothing(), row)
    connection.execute(delete(members).where(members.c.player_id == old))
    tried = select(attempts.c.series).where(attempts.c.player_id == new)
    connection.execute(
        delete(attempts).where(attempts.c.player_id == old, attempts.c.series.in_(tried))
    )
    connection.execute(update(hands).where(hands.c.imported_by == old).values(imported_by=new))
    for table in (sittings, tokens, attempts, challenges):
        connection.execute(update(table).where(table.c.player_id == old).values(player_id=new))
    connection.execute(delete(players).where(players.c.id == old))
