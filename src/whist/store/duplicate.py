"""Challenges, and each player's one attempt at a challenge or at a day's deals."""

import time
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, func, insert, or_, select

from whist.store.schema import attempts, challenges, members, players


@dataclass(frozen=True, slots=True)
class Attempt:
    table_id: str
    given_up: bool


@dataclass(frozen=True, slots=True)
class Challenge:
    id: str
    player_id: str
    name: str | None
    created: int
    hand_ids: tuple[str, ...]
    takers: int


def begin_attempt(connection: Connection, table_id: str, *, series: str, player_id: str) -> None:
    """Raises `IntegrityError` for a second attempt."""
    row = {"series": series, "player_id": player_id, "table_id": table_id}
    connection.execute(insert(attempts), row)


def attempt(connection: Connection, series: str, player_id: str) -> Attempt | None:
    query = select(attempts.c.table_id, members.c.in_room).where(
        attempts.c.series == series,
        attempts.c.player_id == player_id,
        members.c.table_id == attempts.c.table_id,
        members.c.player_id == player_id,
    )
    row = connection.execute(query).first()
    return Attempt(row.table_id, not row.in_room) if row else None


def add_challenge(connection: Connection, id: str, player_id: str, hand_ids: list[str]) -> None:
    row = {"id": id, "player_id": player_id, "created": int(time.time())}
    connection.execute(insert(challenges), {**row, "hand_ids": " ".join(hand_ids)})


def challenge(connection: Connection, challenge_id: str) -> Challenge | None:
    return next(iter(_challenges(connection, challenges.c.id == challenge_id)), None)


def challenges_of(connection: Connection, player_id: str) -> list[Challenge]:
    taken = select(attempts.c.series).where(attempts.c.player_id == player_id)
    return _challenges(
        connection, or_(challenges.c.player_id == player_id, challenges.c.id.in_(taken))
    )


def _challenges(connection: Connection, wanted: ColumnElement[bool]) -> list[Challenge]:
    takers = select(func.count()).where(attempts.c.series == challenges.c.id).scalar_subquery()
    query = select(challenges, players.c.name, takers.label("takers")).join(players).where(wanted)
    return [
        Challenge(
            row.id, row.player_id, row.name, row.created, tuple(row.hand_ids.split()), row.takers
        )
        for row in connection.execute(query.order_by(challenges.c.created.desc()))
    ]
