"""A table's state at one version, so that opening it need not replay its whole log.

The log stays the truth: a snapshot that is missing or unreadable only costs time.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from sqlalchemy import Connection, bindparam, func, select

from whist.games import GAMES, Move
from whist.store import codec
from whist.store.database import insert_into
from whist.store.schema import actions, snapshots, tables
from whist.tables.events import Event
from whist.tables.events.people import Forgotten
from whist.tables.events.terms import Opened
from whist.tables.parts import Board, HandNote, Mark, Reason, Stored
from whist.tables.room import Room
from whist.tables.table import Play, Scores, Table, Terms

EVERY = 128
"""Versions between one snapshot and the next: a little over two hands of 52 cards."""


@dataclass(frozen=True, slots=True)
class _StoredTerms:
    opened: Opened
    next_rules: Stored | None
    next_level: str | None

    @classmethod
    def of(cls, it: Terms) -> "_StoredTerms":
        opened = Opened.of(it.mode, it.level, it.variant, it.rules, it.kind, it.programme, it.drive)
        return cls(opened, it.next_rules.stored() if it.next_rules else None, it.next_level)

    def restored(self) -> Terms:
        terms = self.opened.terms
        next_rules = terms.rules.from_stored(self.next_rules) if self.next_rules else None
        return replace(terms, next_rules=next_rules, next_level=self.next_level)


@dataclass(frozen=True, slots=True)
class _StoredPlay:
    board: Board
    moves: tuple[Move, ...]
    reasons: tuple[Reason | None, ...]
    marks: tuple[Mark, ...]
    playing_out: bool

    @classmethod
    def of(cls, play: Play) -> "_StoredPlay":
        return cls(play.board, play.hand.history, play.reasons, play.marks, play.playing_out)

    def restored(self, terms: Terms) -> Play:
        hand = terms.variant.start_hand(terms.rules, self.board.deal, self.moves)
        return Play(self.board, hand, self.reasons, self.marks, self.playing_out)


@dataclass(frozen=True, slots=True)
class _StoredTable:
    terms: _StoredTerms
    game: str
    """JSON, since its type is known only once the terms have been read."""
    notes: tuple[HandNote, ...]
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
    codec.prepare(_StoredTable, *(variant.game_type for variant in GAMES.values()))


def encode(table: Table) -> str:
    terms, game = _StoredTerms.of(table.terms), codec.encode(table.scores.game)
    play = _StoredPlay.of(table.play) if table.play else None
    return codec.encode(
        _StoredTable(terms, game, table.scores.notes, table.room, play, table.hand_number)
    )


def decode(table_id: str, version: int, state: str) -> Table:
    stored = codec.decode(_StoredTable, state)
    terms = stored.terms.restored()
    scores = Scores(codec.decode(terms.variant.game_type, stored.game), stored.notes)
    play = stored.play.restored(terms) if stored.play else None
    return Table(table_id, terms, scores, stored.room, play, stored.hand_number, version)
