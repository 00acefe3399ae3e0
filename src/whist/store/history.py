"""People's results, read in bulk without the cards."""

from collections.abc import Callable, Collection
from typing import Any

import orjson
from sqlalchemy import ColumnElement, Connection, FromClause, func, select

from whist.games import GAMES
from whist.store import codec
from whist.store.analyses import average_part, losses_part, par_part
from whist.store.hands import marks_from
from whist.store.schema import analyses, attempts, hands, sittings
from whist.tables.records import Brief, Result, companions_of

_IN_ORDER = sittings.c.finished, sittings.c.table_id, sittings.c.hand_number


def of_player(
    connection: Connection, player_id: str, games: Collection[str] = GAMES.keys()
) -> list[Result]:
    return _results(connection, _own(player_id, games))


def count(connection: Connection, player_id: str, games: Collection[str]) -> int:
    return connection.execute(select(func.count()).where(_own(player_id, games))).scalar_one()


def page(
    connection: Connection, player_id: str, games: Collection[str], offset: int, limit: int
) -> tuple[int, list[Result]]:
    """How many there are, and some, counted from the newest. Only those are read."""
    total = count(connection, player_id, games)
    own = select(sittings.c.hand_id).where(_own(player_id, games))
    newest_first = own.order_by(*(column.desc() for column in _IN_ORDER))
    hand_ids = connection.scalars(newest_first.offset(min(offset, total)).limit(limit)).all()
    return total, of_hands(connection, player_id, hand_ids)


def latest_game(connection: Connection, player_id: str) -> str | None:
    """That of the player's last hand. Each game's last is found in the index alone."""
    lasts = {
        game: connection.scalar(
            select(func.max(sittings.c.finished)).where(_own(player_id, [game]))
        )
        for game in GAMES
    }
    played = {game: last for game, last in lasts.items() if last is not None}
    return max(played, key=played.__getitem__, default=None)


def losses(connection: Connection, player_id: str, hand_ids: Collection[str]) -> dict[str, Any]:
    """By hand: what the player's choices lost, where the coach has added that up."""
    query = (
        select(sittings.c.player_id, analyses)
        .select_from(sittings.join(hands).join(analyses, _is_part(analyses, losses_part)))
        .where(sittings.c.hand_id.in_(hand_ids))
    )
    rows = connection.execute(query).all()
    return {row.hand_id: orjson.loads(row.result) for row in rows if row.player_id == player_id}


def games_by_hand(connection: Connection, player_id: str) -> dict[str, str]:
    """Oldest first."""
    own = select(sittings.c.hand_id, sittings.c.game).where(sittings.c.player_id == player_id)
    return {row.hand_id: row.game for row in connection.execute(own.order_by(*_IN_ORDER))}


def of_hands(connection: Connection, player_id: str, hand_ids: Collection[str]) -> list[Result]:
    # Told of the player, SQLite would go through all their hands to find these.
    results = _results(connection, sittings.c.hand_id.in_(hand_ids))
    return [result for result in results if result.player == player_id]


def on_shared_device(connection: Connection, player_id: str) -> list[Result]:
    """The player's hands and their companions', at the tables where they had any."""
    companions = companions_of(player_id)
    shared = select(sittings.c.table_id).where(sittings.c.player_id == companions).correlate(None)
    theirs = sittings.c.player_id.in_((player_id, companions))
    return _results(connection, theirs & sittings.c.table_id.in_(shared))


def of_series(connection: Connection, series: str) -> list[Result]:
    """Everyone's hands in one day's deals, or in one challenge."""
    return _results(connection, _in_series(series))


def count_in_series(connection: Connection, series: str) -> int:
    return connection.execute(select(func.count()).where(_in_series(series))).scalar_one()


def _own(player_id: str, games: Collection[str]) -> ColumnElement[bool]:
    return (sittings.c.player_id == player_id) & sittings.c.game.in_(games)


def _in_series(series: str) -> ColumnElement[bool]:
    return hands.c.table_id.in_(select(attempts.c.table_id).where(attempts.c.series == series))


def _is_part(made: FromClause, part: Callable[[str], str]) -> ColumnElement[bool]:
    """The name of a seat's part ends with the seat."""
    return (made.c.hand_id == hands.c.id) & (made.c.part == part("") + sittings.c.seat)


def _results(connection: Connection, wanted: ColumnElement[bool]) -> list[Result]:
    """Oldest first."""
    par, average = analyses.alias(), analyses.alias()
    query = (
        select(
            hands.c.brief, sittings, par.c.result.label("par"), average.c.result.label("average")
        )
        .select_from(sittings.join(hands))
        .outerjoin(par, _is_part(par, par_part))
        .outerjoin(average, _is_part(average, average_part))
        .where(wanted)
    )
    results = [
        Result(
            row.hand_id,
            row.table_id,
            row.finished,
            codec.decode(Brief, row.brief),
            row.player_id,
            row.name,
            row.seat,
            row.tricks,
            marks_from(row.marks),
            None if row.par is None else int(row.par),
            row.game,
            row.games_before,
            row.absent,
            row.points,
            None if row.average is None else float(row.average),
        )
        for row in connection.execute(query).all()
    ]
    return sorted(results, key=lambda it: (it.finished, it.table_id, it.brief.hand_number))
