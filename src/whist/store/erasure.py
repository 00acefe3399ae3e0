"""Deleting a player's data. This is the one place where the log is rewritten."""

from sqlalchemy import Connection, delete, exists, select, update

from whist.store import codec, log
from whist.store.schema import actions, hands, members, players, sittings, tables
from whist.tables.traces import people_who_were, without_traces


def erase_from_table(connection: Connection, table_id: str, player_id: str) -> None:
    """Take a player's name and words out of a table; delete it if nobody else was ever there."""
    here = members.c.table_id == table_id
    connection.execute(delete(members).where(here, members.c.player_id == player_id))
    if not connection.scalar(select(exists().where(here))):
        connection.execute(delete(tables).where(tables.c.id == table_id))
        return
    entries = log.since(connection, table_id, 0)
    people = people_who_were(player_id, (event for entry in entries for event in entry.events))
    for entry in entries:
        events = without_traces(entry.events, people)
        if events != entry.events:
            row = (actions.c.table_id == table_id) & (actions.c.version == entry.version)
            connection.execute(update(actions).where(row), {"events": codec.encode_events(events)})


def erase_player(connection: Connection, player_id: str) -> None:
    connection.execute(delete(sittings).where(sittings.c.player_id == player_id))
    connection.execute(delete(hands).where(hands.c.imported_by == player_id))
    connection.execute(delete(players).where(players.c.id == player_id))
