"""What a season has besides its drives: a name, a link, and who is who."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, delete, exists, select

from whist.drives.drive import Drive
from whist.drives.events import Event
from whist.drives.members import Tie, Ties, Week
from whist.store import drives, schema
from whist.store.database import insert_into
from whist.store.schema import season_ties, seasons


@dataclass(frozen=True, slots=True)
class StoredSeason:
    id: str
    """That of its first drive, which anyone who was there knows."""
    weeks: list[Week]
    """Oldest first."""
    name: str | None = None
    key: str | None = None
    """What its link holds, while it is shared."""
    open_until: int | None = None
    """Before schema 7, its id was its link. That still opens the drives set up by this time."""

    def is_run_by(self, player: str | None) -> bool:
        return any(week.summary.is_run_by(player) for week in self.weeks)


def read(connection: Connection, id_or_key: str) -> StoredSeason | None:
    wanted = (seasons.c.id == id_or_key) | (seasons.c.key == id_or_key)
    row = connection.execute(select(seasons).where(wanted)).first()
    season = row.id if row else id_or_key
    listed = drives.of_season(connection, season)
    ties: dict[str, dict[int, Tie]] = {it.id: {} for it in listed}
    for tie in connection.execute(select(season_ties).where(season_ties.c.drive_id.in_(ties))):
        ties[tie.drive_id][tie.entrant] = Tie(tie.member, tie.said)
    weeks = [Week(it.id, it.created, it.summary, ties[it.id]) for it in listed]
    weeks.sort(key=lambda week: (week.created, week.id != season))
    settings = (row.name, row.key, row.open_until) if row else ()
    return StoredSeason(season, weeks, *settings) if weeks else None


def begin_drive(connection: Connection, drive: Drive, events: Sequence[Event], ties: Ties) -> None:
    drives.begin(connection, drive, events)
    tie(connection, ties)


def change(connection: Connection, /, season: str, **settings: Any) -> None:
    statement = insert_into(connection, seasons).values(id=season, **settings)
    connection.execute(statement.on_conflict_do_update(index_elements=["id"], set_=settings))


def tie(connection: Connection, ties: Ties) -> None:
    statement = insert_into(connection, season_ties)
    newer = {"member": statement.excluded.member, "said": statement.excluded.said}
    rows = [
        {"drive_id": drive, "entrant": entrant, "member": it.member, "said": it.said}
        for (drive, entrant), it in ties.items()
    ]
    if rows:
        keys = ["drive_id", "entrant"]
        connection.execute(statement.on_conflict_do_update(index_elements=keys, set_=newer), rows)


def drop_the_empty(connection: Connection) -> None:
    """A season's name goes with its last drive."""
    in_use = exists().where(schema.drives.c.season == seasons.c.id)
    connection.execute(delete(seasons).where(~in_use))
