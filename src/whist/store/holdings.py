"""What a player has, and what two players have in common."""

import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, exists, func, select

from whist.store import codec, log
from whist.store.schema import (
    drive_members,
    hands,
    members,
    pads,
    players,
    puzzle_tries,
    sittings,
    tables,
)
from whist.tables.events.people import Seated
from whist.tables.records import Summary
from whist.tables.stored_values import Mode
from whist.tables.traces import people_who_were

_ABANDONED_SECONDS = 3600
_OWNERS = (
    members.c.player_id,
    drive_members.c.player_id,
    hands.c.imported_by,
    puzzle_tries.c.player_id,
    pads.c.player_id,
)


@dataclass(frozen=True, slots=True)
class Holder:
    """Enough of a player for someone to tell who is meant."""

    name: str | None
    hands: int
    blank: bool
    """Whether they have no table, drive, imported hand, try at a puzzle or score pad."""


def holder(connection: Connection, player_id: str) -> Holder:
    played = select(func.count()).where(sittings.c.player_id == player_id)
    return Holder(
        connection.scalar(select(players.c.name).where(players.c.id == player_id)),
        connection.execute(played).scalar_one(),
        not any(connection.scalar(select(exists().where(owner == player_id))) for owner in _OWNERS),
    )


def size(connection: Connection, player_id: str) -> int:
    """How many hands, tables, drives, tries at puzzles and score pads they have in all."""
    counts = (
        select(func.count()).where(it == player_id) for it in (sittings.c.player_id, *_OWNERS)
    )
    return sum(connection.execute(count).scalar_one() for count in counts)


def has_finished_a_hand(connection: Connection, player_id: str) -> bool:
    return bool(connection.scalar(select(exists().where(sittings.c.player_id == player_id))))


def have_sat_together(connection: Connection, one: str, other: str) -> bool:
    """Whether both have had a seat at one table, even if not at the same time."""
    for table in _shared_tables(connection, one, other):
        events = log.events_about_people(connection, table.id)
        sat = {event.person for event in events if isinstance(event, Seated) and event.seat}
        if all(sat & people_who_were(player, events) for player in (one, other)):
            return True
    return False


def lately_dealt(connection: Connection, player_id: str) -> list[str]:
    """The tables with other people at which a deal may be live.

    One left long ago is not, unless it is played at leisure.
    """
    visited = select(members.c.table_id).where(members.c.player_id == player_id)
    recent = (tables.c.updated > time.time() - _ABANDONED_SECONDS).label("recent")
    query = select(tables, recent).where(tables.c.id.in_(visited), recent | ~tables.c.finished)
    found = ((row, codec.decode(Summary, row.summary)) for row in connection.execute(query))
    return [row.id for row, it in found if it.mode is Mode.FRIENDS and (row.recent or it.leisure)]


def _shared_tables(connection: Connection, *player_ids: str) -> list[Any]:
    visited = (select(members.c.table_id).where(members.c.player_id == it) for it in player_ids)
    return list(connection.execute(select(tables).where(*map(tables.c.id.in_, visited))))
