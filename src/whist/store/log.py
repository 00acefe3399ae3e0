"""The log of actions, which is the truth about every table."""

import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import NamedTuple

from sqlalchemy import Connection, Executable, bindparam, exists, func, insert, or_, select, update
from sqlalchemy.dialects import postgresql, sqlite

from whist.store import codec, hands, players, schema, snapshots
from whist.store.database import ActionRow, insert_into
from whist.tables.events import Event
from whist.tables.events.cards import Dealt
from whist.tables.events.keeping import Kept
from whist.tables.events.people import Joined, Left, PlayerChanged, Renamed, Said, Seated
from whist.tables.records import (
    FinishedHand,
    Summary,
    changed_summary,
    finished_hand,
    summary,
    turns,
)
from whist.tables.table import Table

_actions = schema.actions


@dataclass(slots=True)
class Entry:
    """One action, with whatever must be stored in the same transaction."""

    table_id: str
    version: int
    key: str | None
    """Stands for the caller's action id, so that a resent action is known."""
    events: Sequence[Event]
    turns: int
    summary: Summary | None = None
    finished_hand: FinishedHand | None = None
    snapshot: Table | None = None
    same_people: bool = False
    """Whether the summary is known to have the members that the last one had."""
    unseals: bool = False

    @classmethod
    def of(cls, before: Table, after: Table, key: str | None, events: Sequence[Event]) -> "Entry":
        return cls(
            after.id,
            after.version,
            key,
            events,
            turns(after),
            changed_summary(before, after),
            finished_hand(before, after),
            after if snapshots.is_due(after.version, events) else None,
            before.room is after.room or before.room.players == after.room.players,
            before.terms.is_sealed and not after.terms.is_sealed,
        )

    @property
    def row(self) -> ActionRow:
        events = codec.encode_events(self.events)
        return ActionRow(self.table_id, self.version, self.key, events, self.turns)

    @property
    def stirs_the_table(self) -> bool:
        """Someone who leaves, deletes their data or joins two devices wakes no old table."""
        kinds = set(map(type, self.events))
        return Dealt in kinds or kinds.isdisjoint((Left, PlayerChanged))

    @property
    def is_one_row(self) -> bool:
        return not (self.summary or self.finished_hand or self.snapshot or self.unseals)


class Row(NamedTuple):
    """An action as it is stored, for the reader to decode at its own pace."""

    version: int
    events: str


RowsFrom = Callable[[Connection, str, int, int], list[Row]]
Beside = Callable[[Connection, str], None]
"""A query that is given a new table's id, within the transaction that stores it."""


def begin(
    connection: Connection, table: Table, events: Sequence[Event], beside: Beside | None = None
) -> None:
    """Make a table, with its first action."""
    listed = summary(table)
    if not listed.finished:
        players.check_room_for_table(connection, listed.members[0].player)
    row = {"id": table.id, "updated": int(time.time()), **_listing(listed)}
    connection.execute(insert(schema.tables), row)
    append(connection, [Entry(table.id, 1, None, events, turns(table), listed)])
    if beside:
        beside(connection, table.id)


def append(connection: Connection, entries: Sequence[Entry]) -> set[str]:
    """Store at most one entry for each table. Returns those whose version and key were free."""
    rows = [entry.row._asdict() for entry in entries]
    stored = set(connection.scalars(_append_statement(connection.dialect.name), rows))
    for entry in entries:
        if entry.table_id in stored:
            _keep_beside(connection, entry)
    return stored


_SUMMARISE = update(schema.tables).where(schema.tables.c.id == bindparam("table"))


def _keep_beside(connection: Connection, entry: Entry) -> None:
    if entry.summary:
        when = {"updated": int(time.time())} if entry.stirs_the_table else {}
        connection.execute(_SUMMARISE, {"table": entry.table_id, **when, **_listing(entry.summary)})
    if entry.summary and not entry.same_people:
        _list_members(connection, entry.table_id, entry.summary)
    if entry.finished_hand:
        hands.keep(connection, entry.finished_hand, entry.table_id)
    if entry.unseals:
        hands.unseal(connection, entry.table_id)
    if entry.snapshot:
        snapshots.keep(connection, entry.snapshot)


@cache
def _append_statement(dialect: str) -> Executable:
    statement = sqlite.insert(_actions) if dialect == "sqlite" else postgresql.insert(_actions)
    return statement.on_conflict_do_nothing().returning(_actions.c.table_id)


def about_people(connection: Connection, table_id: str) -> dict[int, list[Event]]:
    """The few versions that say who someone is and where they sat, or hold their name or words."""
    kinds = (Joined, Renamed, Said, Seated, PlayerChanged, Kept)
    holds_one = or_(*(_actions.c.events.contains(f'["{kind.stored_as}",') for kind in kinds))
    query = select(_actions).where(_actions.c.table_id == table_id, holds_one)
    rows = connection.execute(query.order_by(_actions.c.version))
    return {row.version: codec.decode_events(row.events) for row in rows.all()}


def events_about_people(connection: Connection, table_id: str) -> list[Event]:
    return list(chain(*about_people(connection, table_id).values()))


_ROWS_FROM = (
    select(_actions.c.version, _actions.c.events)
    .where(_actions.c.table_id == bindparam("table"), _actions.c.version >= bindparam("first"))
    .where(_actions.c.version < bindparam("end"))
    .order_by(_actions.c.version)
)


def rows_from(connection: Connection, table_id: str, version: int, most: int) -> list[Row]:
    first = max(version, 1)
    asked = {"table": table_id, "first": first, "end": first + most}
    return [Row(*row) for row in connection.execute(_ROWS_FROM, asked).all()]


_HAS_KEY = select(
    exists().where(_actions.c.table_id == bindparam("table"), _actions.c.key == bindparam("key"))
)


def has_key(connection: Connection, table_id: str, key: str) -> bool:
    return bool(connection.scalar(_HAS_KEY, {"table": table_id, "key": key}))


def versions(connection: Connection, table_ids: Collection[str]) -> dict[str, int]:
    """The latest version of each table that still exists."""
    tables = schema.tables
    latest = select(func.max(_actions.c.version)).where(_actions.c.table_id == tables.c.id)
    query = select(tables.c.id, latest.scalar_subquery()).where(tables.c.id.in_(table_ids))
    return {row[0]: row[1] for row in connection.execute(query).all()}


def _listing(listed: Summary) -> dict[str, object]:
    """A kept table is always one to come back to."""
    return {"finished": listed.finished and listed.name is None, "summary": codec.encode(listed)}


def _list_members(connection: Connection, table_id: str, listed: Summary) -> None:
    members = schema.members
    # Those who leave keep a row, since the log still holds their name and their words.
    in_room = [member.player for member in listed.members]
    connection.execute(
        update(members)
        .where(members.c.table_id == table_id)
        .values(in_room=members.c.player_id.in_(in_room))
    )
    if in_room:
        rows = [{"player_id": player, "table_id": table_id, "in_room": True} for player in in_room]
        connection.execute(insert_into(connection, members).on_conflict_do_nothing(), rows)
