"""Each drive's log, and what is looked up beside it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from sqlalchemy import ColumnElement, Connection, exists, func, insert, select, update

from whist.drives.drive import Drive
from whist.drives.events import Event
from whist.drives.records import Summary, summary
from whist.drives.traces import entrants_who_were
from whist.store import codec, codes, log
from whist.store.database import insert_into
from whist.store.schema import drive_actions, drive_members, drive_tables, drives
from whist.tables import events as table_events
from whist.tables.table import Table

NewTable = tuple[Table, Sequence[table_events.Event]]


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    season: str
    created: int
    summary: Summary


def begin(connection: Connection, drive: Drive, events: Sequence[Event]) -> None:
    """No two of a season are made in the same second, so their order is never in doubt."""
    latest = select(func.max(drives.c.created)).where(drives.c.season == drive.season)
    row = {
        "id": drive.id,
        "code": codes.new_drive_code(connection),
        "season": drive.season,
        "created": max(int(time.time()), (connection.scalar(latest) or 0) + 1),
        "summary": codec.encode(summary(drive)),
    }
    connection.execute(insert(drives), row)
    append(connection, Drive(drive.id), drive, None, events)


def append(
    connection: Connection,
    before: Drive,
    after: Drive,
    key: str | None,
    events: Sequence[Event],
    tables: Sequence[NewTable] = (),
) -> bool:
    """False if the version or the key was taken.

    A hand's tables are opened here, with the action that begins it: all of them once, or none.
    """
    row = {"drive_id": after.id, "version": before.version + 1, "key": key}
    statement = insert_into(connection, drive_actions).on_conflict_do_nothing()
    statement = statement.values(**row, events=codec.encode_events(events))
    if connection.scalar(statement.returning(drive_actions.c.version)) is None:
        return False
    if before.entrants is not after.entrants and before.players != after.players:
        _list_members(connection, before, after)
    if (listed := summary(after)) != summary(before):
        connection.execute(
            update(drives).where(drives.c.id == after.id), {"summary": codec.encode(listed)}
        )
    for table, opening in tables:
        log.begin(connection, table, opening)
    if tables:
        rows = [{"table_id": table.id, "drive_id": after.id} for table, _ in tables]
        connection.execute(insert(drive_tables), rows)
    return True


def summarise(connection: Connection, drive: Drive) -> None:
    """Write its summary afresh, unless it has moved on meanwhile."""
    later = (drive_actions.c.drive_id == drive.id) & (drive_actions.c.version > drive.version)
    statement = update(drives).where(drives.c.id == drive.id, ~exists().where(later))
    connection.execute(statement, {"summary": codec.encode(summary(drive))})


def _list_members(connection: Connection, before: Drive, after: Drive) -> None:
    """Those who go keep a row, since the log still holds their name."""
    for player in set(before.players).symmetric_difference(after.players):
        entered = {"entered": player in after.players}
        statement = insert_into(connection, drive_members)
        connection.execute(
            statement.values(player_id=player, drive_id=after.id, **entered).on_conflict_do_update(
                index_elements=["player_id", "drive_id"], set_=entered
            )
        )


def rows_from(
    connection: Connection, drive_id: str, version: int, most: int | None = None
) -> list[log.Row]:
    query = select(drive_actions.c.version, drive_actions.c.events).where(
        drive_actions.c.drive_id == drive_id, drive_actions.c.version >= version
    )
    rows = connection.execute(query.order_by(drive_actions.c.version).limit(most))
    return [log.Row(*row) for row in rows]


def decode_events(text: str) -> list[Event]:
    return codec.decode_logged(Event, text)  # type: ignore[type-abstract]


def whole_log(connection: Connection, drive_id: str) -> dict[int, list[Event]]:
    """By version."""
    return {row.version: decode_events(row.events) for row in rows_from(connection, drive_id, 1)}


def entrants_of(connection: Connection, drive_id: str, player_id: str) -> set[int]:
    """All that a player has been at a drive."""
    return entrants_who_were(player_id, chain(*whole_log(connection, drive_id).values()))


def has_key(connection: Connection, drive_id: str, key: str) -> bool:
    stored = exists().where(drive_actions.c.drive_id == drive_id, drive_actions.c.key == key)
    return bool(connection.scalar(select(stored)))


def visited(connection: Connection, player_id: str) -> list[str]:
    """Every drive whose log names this player."""
    query = select(drive_members.c.drive_id).where(drive_members.c.player_id == player_id)
    return list(connection.scalars(query.order_by(drive_members.c.drive_id)))


def of_player(connection: Connection, player_id: str) -> list[Listed]:
    own = select(drive_members.c.drive_id).where(
        drive_members.c.player_id == player_id, drive_members.c.entered
    )
    return _listed(connection, drives.c.id.in_(own))


def of_season(connection: Connection, season: str) -> list[Listed]:
    return _listed(connection, drives.c.season == season)


def _listed(connection: Connection, wanted: ColumnElement[bool]) -> list[Listed]:
    """Newest first."""
    rows = connection.execute(
        select(drives).where(wanted).order_by(drives.c.created.desc(), drives.c.id)
    )
    return [Listed(it.id, it.season, it.created, codec.decode(Summary, it.summary)) for it in rows]
