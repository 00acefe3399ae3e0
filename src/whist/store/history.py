"""People's results, read in bulk without the cards."""

from sqlalchemy import ColumnElement, Connection, select

from whist.store import codec
from whist.store.hands import marks_from
from whist.store.schema import analyses, attempts, hands, sittings
from whist.tables.kept import Result
from whist.tables.records import Brief


def of_player(connection: Connection, player_id: str) -> list[Result]:
    """In every game."""
    return _results(connection, sittings.c.player_id == player_id)


def of_series(connection: Connection, series: str) -> list[Result]:
    """Everyone's hands in one day's deals, or in one challenge."""
    tables = select(attempts.c.table_id).where(attempts.c.series == series)
    return _results(connection, hands.c.table_id.in_(tables))


def _results(connection: Connection, wanted: ColumnElement[bool]) -> list[Result]:
    """Oldest first."""
    par = (analyses.c.hand_id == hands.c.id) & (analyses.c.part == "par " + sittings.c.seat)
    about_the_hand = hands.c.table_id, hands.c.finished, hands.c.brief, hands.c.game
    query = (
        select(*about_the_hand, sittings, analyses.c.result)
        .select_from(sittings.join(hands).outerjoin(analyses, par))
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
            None if row.result is None else int(row.result),
            row.game,
            row.games_before,
            row.absent,
        )
        for row in connection.execute(query).all()
    ]
    return sorted(results, key=lambda it: (it.finished, it.table_id, it.brief.hand_number))
