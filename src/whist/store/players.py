"""Players, the tokens that they are known by, and their tables."""

import hashlib
import secrets
import time
from dataclasses import dataclass

from sqlalchemy import Connection, Select, func, insert, select, update

from whist.store import codec
from whist.store.database import insert_into
from whist.store.schema import actions, installation, members, players, tables, tokens
from whist.tables.records import Listed, Summary
from whist.tables.refusal import Refusal
from whist.tables.stored_values import Kind, Mode

MAX_UNFINISHED_TABLES = 500
_REMATCH_SECONDS = 24 * 3600


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str | None

    @classmethod
    def new(cls, name: str | None) -> "Player":
        return cls(secrets.token_hex(10), name)


def hashed(secret: str) -> str:
    """Tokens are long and random, so a quick hash is enough to make a stolen copy useless."""
    return hashlib.sha256(secret.encode()).hexdigest()


def installation_value(connection: Connection, name: str) -> str:
    query = select(installation.c.value).where(installation.c.name == name)
    value: str = connection.execute(query).scalar_one()
    return value


def installation_secret(connection: Connection, name: str) -> str:
    """It is drawn when it is first asked for."""
    statement = insert_into(connection, installation).on_conflict_do_nothing()
    connection.execute(statement, {"name": name, "value": secrets.token_hex(32)})
    return installation_value(connection, name)


SERVED_AT = "served_at"
"""The note from which a command can make links to the server."""


def note(connection: Connection, name: str, value: str) -> None:
    """Something about the installation that may change, such as where it is served."""
    statement = insert_into(connection, installation).values(name=name, value=value)
    connection.execute(
        statement.on_conflict_do_update(index_elements=["name"], set_={"value": value})
    )


def noted(connection: Connection, name: str) -> str | None:
    query = select(installation.c.value).where(installation.c.name == name)
    value: str | None = connection.scalar(query)
    return value


def add(connection: Connection, player: Player, token: str, description: str | None = None) -> None:
    device = {"hash": hashed(token), "description": description, "last_used": int(time.time())}
    connection.execute(insert(tokens), {**device, "player_id": _add(connection, player)})


def add_blank(connection: Connection) -> str:
    """A player with no name and no games, who holds a device that is nobody else's."""
    return _add(connection, Player.new(None))


def _add(connection: Connection, player: Player) -> str:
    row = {"id": player.id, "name": player.name, "created": int(time.time())}
    connection.execute(insert(players), row)
    return player.id


def by_token(connection: Connection, token: str) -> Player | None:
    query = select(players.c.id, players.c.name).where(
        players.c.id == tokens.c.player_id, tokens.c.hash == hashed(token)
    )
    row = connection.execute(query).first()
    return Player(row.id, row.name) if row else None


def hold(connection: Connection, *player_ids: str) -> bool:
    """Keep anything new from being tied to these players until the transaction ends.

    False if one of them has been deleted.
    """
    query = select(players.c.id).where(players.c.id.in_(player_ids)).order_by(players.c.id)
    return len(connection.scalars(query.with_for_update()).all()) == len(player_ids)


def rename(connection: Connection, player_id: str, name: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(name=name))


def tables_visited(connection: Connection, player_id: str) -> list[str]:
    """Every table whose log names this player."""
    query = select(members.c.table_id).where(members.c.player_id == player_id)
    return list(connection.scalars(query.order_by(members.c.table_id)))


_TURNS = (
    select(actions.c.turns)
    .where(actions.c.table_id == tables.c.id)
    .order_by(actions.c.version.desc())
    .limit(1)
    .label("turns")
)


def tables_to_return_to(connection: Connection, player_id: str) -> list[Listed]:
    """The unfinished, the kept, and those where friends may want a rematch. Newest first."""
    recent = tables.c.updated > int(time.time()) - _REMATCH_SECONDS
    query = _in_room(player_id).add_columns(_TURNS).where(~tables.c.finished | recent)
    rows = connection.execute(query.order_by(tables.c.updated.desc(), tables.c.id))
    found = (Listed(it.id, it.updated, codec.decode(Summary, it.summary), it.turns) for it in rows)
    own = (it for it in found if it.summary.kind is not Kind.DRIVE)
    return [it for it in own if it.summary.mode is Mode.FRIENDS or not it.summary.finished]


def check_room_for_table(connection: Connection, player_id: str) -> None:
    unfinished = _in_room(player_id).where(~tables.c.finished)
    query = select(func.count()).select_from(unfinished.subquery())
    if connection.execute(query).scalar_one() >= MAX_UNFINISHED_TABLES:
        raise Refusal(
            "too_many_tables",
            f"You have {MAX_UNFINISHED_TABLES} unfinished tables. Finish or leave one first.",
        )


def _in_room(player_id: str) -> Select[str, int, str]:
    return (
        select(tables.c.id, tables.c.updated, tables.c.summary)
        .join(members)
        .where(members.c.player_id == player_id, members.c.in_room)
    )
