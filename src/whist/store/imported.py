"""The hands that a person has brought in from files."""

from sqlalchemy import Connection, func, select

from whist.store import codec, players
from whist.store.hands import keep
from whist.store.schema import hands
from whist.tables.records import FinishedHand, PlayedHand, StoredHand


def add(connection: Connection, hand: FinishedHand, player_id: str) -> bool:
    """False, and nothing is kept, if the player has been deleted."""
    exists = players.hold(connection, player_id)
    if exists:
        keep(connection, hand, imported_by=player_id)
    return exists


def of_player(
    connection: Connection, player_id: str, offset: int, limit: int
) -> tuple[int, list[StoredHand]]:
    """How many there are, and some of them, newest first. One brought in twice is listed once."""
    latest, any_id = func.max(hands.c.finished), func.min(hands.c.id)
    distinct = (
        select(any_id, latest, hands.c.record)
        .where(hands.c.imported_by == player_id)
        .group_by(hands.c.record)
    )
    total = connection.scalar(select(func.count()).select_from(distinct.subquery())) or 0
    page = distinct.order_by(latest.desc(), any_id).offset(min(offset, total)).limit(limit)
    return total, [
        StoredHand(hand_id, None, finished, codec.decode(PlayedHand, record), ())
        for hand_id, finished, record in connection.execute(page)
    ]
