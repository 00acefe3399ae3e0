"""People's tries at puzzles, and their own mistakes, which come back as puzzles."""

import time
from dataclasses import dataclass
from typing import Any

import orjson
from sqlalchemy import Connection, or_, select

from whist.store import codec
from whist.store.database import insert_into
from whist.store.hands import marks_from
from whist.store.schema import analyses, hands, puzzle_tries, sittings
from whist.tables.records import Brief
from whist.tables.stored_values import Mark


@dataclass(frozen=True, slots=True)
class StoredMistake:
    hand_id: str
    game: str
    finished: int
    brief: Brief
    marks: tuple[Mark, ...]
    verdict: dict[str, Any]


def add_try(
    connection: Connection, player_id: str, try_id: str, puzzle_id: str, move: str, correct: bool
) -> tuple[str, str]:
    """The puzzle and the move that are stored under this id: the first, if it is sent again."""
    row = {"player_id": player_id, "try_id": try_id, "puzzle_id": puzzle_id, "card": move}
    insert = insert_into(connection, puzzle_tries).on_conflict_do_nothing()
    connection.execute(insert, {**row, "tried": int(time.time()), "correct": correct})
    tries = puzzle_tries.c
    query = select(puzzle_tries).where(tries.player_id == player_id, tries.try_id == try_id)
    kept = connection.execute(query).one()
    return kept.puzzle_id, kept.card


def tries_of(connection: Connection, player_id: str) -> list[Any]:
    """The rows, oldest first."""
    own = select(puzzle_tries).where(puzzle_tries.c.player_id == player_id)
    return list(connection.execute(own.order_by(puzzle_tries.c.tried, puzzle_tries.c.id)))


def mistakes_of(connection: Connection, player_id: str, most: int) -> list[StoredMistake]:
    """The latest of the verdicts that found a mistake or a plain error of the player's."""
    query = (
        select(hands.c.id, hands.c.finished, hands.c.brief, sittings.c.marks, analyses.c.result)
        .add_columns(sittings.c.game)
        .select_from(sittings.join(hands).join(analyses))
        .where(
            sittings.c.player_id == player_id,
            analyses.c.part.startswith("card "),
            # A record holds 13 verdicts a hand, so only those that are wanted are decoded.
            or_(*map(analyses.c.result.contains, ('"verdict":"mistake"', '"plain_error":true'))),
            analyses.c.result.contains('"seat":"' + sittings.c.seat + '"'),
        )
        .order_by(hands.c.finished.desc(), hands.c.id, analyses.c.part)
        .limit(most)
    )
    return [
        StoredMistake(
            row.id,
            row.game,
            row.finished,
            codec.decode(Brief, row.brief),
            marks_from(row.marks),
            orjson.loads(row.result),
        )
        for row in connection.execute(query).all()
    ]
