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
    players,
    puzzle_tries,
    sittings,
    tables,
)
from whist.tables.events.people import Seated
from whist.tables.records import Summary
from whist.tables.table import Phase
from whist.tables.traces import people_who_were

_ABANDONED_SECONDS = 3600


@dataclass(frozen=True, slots=True)
class Holder:
    """Enough of a player for someone to tell who is meant."""

    name: str | None
    hands: int
    blank: bool
    """Whether they have never been at a table or a drive, imported a hand or tried a puzzle."""


def holder(connection: Connection, player_id: str) -> Holder:
    owners = (
        members.c.player_id,
        drive_members.c.player_id,
        hands.c.imported_by,
        puzzle_tries.c.player_id,
    )
    played = select(func.count()).where(sittings.c.player_id == player_id)
    return Holder(
        connection.scalar(select(players.c.name).where(players.c.id == player_id)),
        connection.execute(played).scalar_one(),
        not any(connection.scalar(select(exists().where(owner == player_id))) for owner in owners),
    )


def has_finished_a_hand(connection: Connection, player_id: str) -> bool:
    return bool(connection.scalar(select(exists().where(sittings.c.player_id == player_id))))


def puzzles_tried(connection: Connection, player_id: str) -> list[Any]:
    own = select(puzzle_tries).where(puzzle_tries.c.player_id == player_id)
    return list(connection.execute(own.order_by(puzzle_tries.c.id)))


def have_sat_together(connection: Connection, one: str, other: str) -> bool:
    """Whether both have had a seat at one table, even if not at the same time."""
    for table in _shared_tables(connection, one, other):
        entries = log.about_people(connection, table.id)
        events = [event for entry in entries for event in entry.events]
        sat = {event.person for event in events if isinstance(event, Seated) and event.seat}
        if all(sat & people_who_were(player, events) for player in (one, other)):
            return True
    return False


def hold_cards_together(connection: Connection, one: str, other: str) -> bool:
    """Whether both are in the middle of one hand. One that was left long ago does not count."""
    for table in _shared_tables(connection, one, other):
        summary = codec.decode(Summary, table.summary)
        seated = {member.player for member in summary.members if member.seat}
        recent = table.updated > time.time() - _ABANDONED_SECONDS
        if recent and summary.phase is Phase.PLAYING and {one, other} <= seated:
            return True
    return False


def _shared_tables(connection: Connection, *player_ids: str) -> list[Any]:
    visited = (select(members.c.table_id).where(members.c.player_id == it) for it in player_ids)
    return list(connection.execute(select(tables).where(*map(tables.c.id.in_, visited))))
