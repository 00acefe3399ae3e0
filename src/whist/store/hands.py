"""Finished hands, played here or brought in from files, and who sat where in them."""

import time
from collections import defaultdict
from dataclasses import replace

from sqlalchemy import Connection, bindparam, exists, func, insert, select, update

from whist.store import codec, players
from whist.store.schema import hands, practices, sittings
from whist.tables.records import Brief, FinishedHand, PlayedHand, Sitting, StoredHand, fingerprint
from whist.tables.stored_values import Mark, Stored


def keep(
    connection: Connection,
    hand: FinishedHand,
    table_id: str | None = None,
    imported_by: str | None = None,
) -> None:
    row = {
        "id": hand.id,
        "table_id": table_id,
        "finished": int(time.time()),
        "fingerprint": fingerprint(hand.record.deal),
        "record": codec.encode(hand.record),
        "brief": codec.encode(Brief.of(hand.record, hand.trump)),
        "game": hand.record.game,
        "imported_by": imported_by,
    }
    connection.execute(insert(hands), row)
    rows = [
        {
            "hand_id": hand.id,
            "seat": sitting.seat,
            "player_id": sitting.player,
            "name": sitting.name,
            "tricks": sitting.tricks,
            "marks": " ".join(sitting.marks),
            "games_before": sitting.games_before,
            "absent": sitting.absent,
            "points": sitting.points,
            "hand_number": hand.record.hand_number,
            **{name: row[name] for name in ("game", "finished")},
            "table_id": table_id or "",
        }
        for sitting in hand.sittings
    ]
    if rows:
        connection.execute(insert(sittings), rows)


def unseal(connection: Connection, table_id: str) -> None:
    for row in connection.execute(select(hands).where(hands.c.table_id == table_id)).all():
        record = replace(codec.decode(PlayedHand, row.record), secret_on=None)
        brief = replace(codec.decode(Brief, row.brief), secret_on=None)
        opened = {"record": codec.encode(record), "brief": codec.encode(brief)}
        connection.execute(update(hands).where(hands.c.id == row.id), opened)


def find(connection: Connection, hand_id: str) -> StoredHand | None:
    return find_all(connection, [hand_id]).get(hand_id)


_HANDS = select(hands).where(hands.c.id.in_(bindparam("ids")))
_SITTINGS = (
    select(sittings).where(sittings.c.hand_id.in_(bindparam("ids"))).order_by(sittings.c.seat)
)


def find_all(connection: Connection, hand_ids: list[str]) -> dict[str, StoredHand]:
    """Those that there are, by their ids."""
    rows = connection.execute(_HANDS, {"ids": hand_ids}).all()
    sat: dict[str, list[Sitting]] = defaultdict(list)
    for s in connection.execute(_SITTINGS, {"ids": hand_ids}) if rows else ():
        part = s.player_id, s.name, s.seat, s.tricks, marks_from(s.marks)
        sat[s.hand_id].append(Sitting(*part, s.games_before, s.absent, s.points))
    return {
        row.id: StoredHand(
            row.id,
            row.table_id,
            row.finished,
            codec.decode(PlayedHand, row.record),
            (*sat[row.id],),
        )
        for row in rows
    }


def marks_from(column: str) -> tuple[Mark, ...]:
    return tuple(map(Mark, column.split()))


def imported_by(connection: Connection, player: str) -> list[str]:
    return list(connection.scalars(select(hands.c.id).where(hands.c.imported_by == player)))


def has_played(connection: Connection, player: str, deal: Stored) -> bool:
    """Whether a player has finished a hand with these cards before."""
    played = exists().where(
        hands.c.fingerprint == fingerprint(deal),
        sittings.c.hand_id == hands.c.id,
        sittings.c.player_id == player,
    )
    return bool(connection.scalar(select(played)))


def add_imported(connection: Connection, hand: FinishedHand, player_id: str) -> bool:
    """False, and nothing is kept, if the player has been deleted."""
    is_there = players.hold(connection, player_id)
    if is_there:
        keep(connection, hand, imported_by=player_id)
    return is_there


def imported_page(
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


def begin_practice(connection: Connection, table_id: str, *, hand_id: str) -> None:
    """Note which hand a table plays again. Such a hand outlives its owner, nameless."""
    connection.execute(insert(practices), {"table_id": table_id, "hand_id": hand_id})
