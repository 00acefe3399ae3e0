"""A table's state at one version, so that opening it need not replay its whole log.

The log stays the truth: a snapshot that is missing or unreadable only costs time.
"""

from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, func, select

from whist.games import GAMES
from whist.store import codec
from whist.store.database import insert_into
from whist.store.schema import actions, snapshots, tables
from whist.tables.events import Event
from whist.tables.events.people import Forgotten
from whist.tables.snapshot import EVERY, Snapshot
from whist.tables.table import Table


def is_due(version: int, events: Iterable[Event]) -> bool:
    """The old snapshot must not outlive the name and words of someone who is forgotten."""
    return version % EVERY == 0 or any(isinstance(event, Forgotten) for event in events)


def keep(connection: Connection, table: Table) -> None:
    """An older snapshot never replaces a newer one."""
    row = {"version": table.version, "state": encode(table)}
    connection.execute(
        insert_into(connection, snapshots)
        .values(table_id=table.id, **row)
        .on_conflict_do_update(
            index_elements=["table_id"], set_=row, where=snapshots.c.version <= table.version
        )
    )


_LATEST = select(snapshots.c.version, snapshots.c.state).where(
    snapshots.c.table_id == bindparam("table")
)


def latest(connection: Connection, table_id: str) -> Table:
    """The table as far as its snapshot goes, which may be nowhere."""
    row = connection.execute(_LATEST, {"table": table_id}).first()
    try:
        return decode(table_id, row.version, row.state) if row else Table.unopened(table_id)
    except ValueError:
        return Table.unopened(table_id)


def lacking(connection: Connection, versions_behind: int) -> list[str]:
    """The tables whose log runs far beyond their snapshot, the most lately used first."""
    logged = select(func.max(actions.c.version)).where(actions.c.table_id == tables.c.id)
    behind = logged.scalar_subquery() - func.coalesce(snapshots.c.version, 0)
    query = select(tables.c.id).outerjoin(snapshots).where(behind > versions_behind)
    return list(connection.scalars(query.order_by(tables.c.updated.desc())))


def prepare() -> None:
    codec.prepare(Snapshot, *(variant.game_type for variant in GAMES.values()))


def encode(table: Table) -> str:
    return codec.encode(Snapshot.of(table, codec.encode))


def decode(table_id: str, version: int, state: str) -> Table:
    return codec.decode(Snapshot, state).restored(table_id, version, codec.decode)
