"""A table's state at one version, so that opening it need not replay its whole log.

The log stays the truth: a snapshot that is missing or unreadable only costs time.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, func, select

from whist.rules import Card, Hand
from whist.store import codec
from whist.store.database import insert_into
from whist.store.schema import actions, snapshots, tables
from whist.tables.events import Event
from whist.tables.events.people import Forgotten
from whist.tables.parts import Board, Mark, Reason
from whist.tables.table import Play, Room, Scores, Table, Terms

EVERY = 128
"""Versions between one snapshot and the next: a little over two hands."""


@dataclass(frozen=True, slots=True)
class _StoredPlay:
    board: Board
    cards: tuple[Card, ...]
    reasons: tuple[Reason | None, ...]
    marks: tuple[Mark, ...]
    playing_out: bool

    @classmethod
    def of(cls, play: Play) -> "_StoredPlay":
        return cls(play.board, play.hand.plays, play.reasons, play.marks, play.playing_out)

    def restored(self) -> Play:
        hand = Hand.start(self.board.deal, self.cards)
        return Play(self.board, hand, self.reasons, self.marks, self.playing_out)


@dataclass(frozen=True, slots=True)
class _StoredTable:
    terms: Terms
    scores: Scores
    room: Room
    play: _StoredPlay | None
    hand_number: int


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
    codec.prepare(_StoredTable)


def encode(table: Table) -> str:
    play = _StoredPlay.of(table.play) if table.play else None
    return codec.encode(
        _StoredTable(table.terms, table.scores, table.room, play, table.hand_number)
    )


def decode(table_id: str, version: int, state: str) -> Table:
    stored = codec.decode(_StoredTable, state)
    play = stored.play.restored() if stored.play else None
    return Table(
        table_id, stored.terms, stored.scores, stored.room, play, stored.hand_number, version
    )
