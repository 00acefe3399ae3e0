"""Deleting a player's data. This is the one place where the log is rewritten."""

from dataclasses import replace
from itertools import chain

from sqlalchemy import ColumnElement, Connection, delete, exists, func, select, update

from whist.drives.traces import entrants_who_were, without_names
from whist.store import codec, devices, drives, log, schema, seasons
from whist.store.players import hold, tables_visited
from whist.store.schema import (
    actions,
    attempts,
    challenges,
    drive_actions,
    drive_members,
    drive_tables,
    hands,
    members,
    players,
    practices,
    sittings,
    snapshots,
    tables,
)
from whist.tables.records import PlayedHand, companions_of
from whist.tables.traces import people_who_were, without_traces

ACTIONS_AT_ONCE = 1000
_HANDS_AT_ONCE = 25
_IS_PRACTISED = exists().where(practices.c.hand_id == hands.c.id)


def thin_out(connection: Connection, table_id: str, player_id: str) -> bool:
    """Delete the oldest part of a table that is about to go. False once there is no more of that.

    A long table would otherwise be one long write, for which every card on SQLite must wait.
    What is left still opens, from its snapshot.
    """
    if not _is_alone(connection, table_id, player_id):
        return False
    own = actions.c.table_id == table_id
    first = connection.scalar(select(func.min(actions.c.version)).where(own)) or 0
    snapshot = select(snapshots.c.version).where(snapshots.c.table_id == table_id)
    if (connection.scalar(snapshot) or 0) < first + ACTIONS_AT_ONCE:
        return False
    connection.execute(delete(actions).where(own, actions.c.version < first + ACTIONS_AT_ONCE))
    some = select(hands.c.id).where(hands.c.table_id == table_id).limit(_HANDS_AT_ONCE)
    _give_up_hands(connection, hands.c.id.in_(connection.scalars(some).all()))
    return True


def erase_from_table(connection: Connection, table_id: str, player_id: str) -> None:
    """Take the name and words of a player who has left out of a table.

    If nobody else was ever there, the table goes.
    """
    if _delete_if_alone(connection, table_id, player_id):
        return
    own = (members.c.table_id == table_id) & (members.c.player_id == player_id)
    if not connection.execute(delete(members).where(own, ~members.c.in_room)).rowcount:
        return
    logged = log.about_people(connection, table_id)
    people = people_who_were(player_id, chain(*logged.values()))
    for version, events in logged.items():
        if (left := without_traces(events, people)) != events:
            row = (actions.c.table_id == table_id) & (actions.c.version == version)
            connection.execute(update(actions).where(row), {"events": codec.encode_events(left)})


def erase_from_drive(connection: Connection, drive_id: str, player_id: str) -> None:
    """Take the name of a player who has gone out of a drive.

    If nobody else was ever there with a device, the drive goes, with its tables and typed names.
    """
    in_drive = drive_members.c.drive_id == drive_id
    connection.execute(
        select(schema.drives.c.id).where(schema.drives.c.id == drive_id).with_for_update()
    )
    own = in_drive & (drive_members.c.player_id == player_id) & ~drive_members.c.entered
    if not connection.execute(delete(drive_members).where(own)).rowcount:
        return
    if not connection.scalar(select(exists().where(in_drive))):
        its_tables = select(drive_tables.c.table_id).where(drive_tables.c.drive_id == drive_id)
        _give_up_hands(connection, hands.c.table_id.in_(its_tables))
        connection.execute(delete(tables).where(tables.c.id.in_(its_tables)))
        connection.execute(delete(schema.drives).where(schema.drives.c.id == drive_id))
        seasons.drop_the_empty(connection)
        return
    logged = drives.whole_log(connection, drive_id)
    entrants = entrants_who_were(player_id, chain(*logged.values()))
    for version, events in logged.items():
        if (nameless := without_names(events, entrants)) != events:
            row = (drive_actions.c.drive_id == drive_id) & (drive_actions.c.version == version)
            connection.execute(
                update(drive_actions).where(row), {"events": codec.encode_events(nameless)}
            )


def erase_player(connection: Connection, player_id: str) -> bool:
    """False, and the player stays, if they have come to someone else's table meanwhile."""
    hold(connection, player_id)
    if drives.visited(connection, player_id):
        return False
    visited = tables_visited(connection, player_id)
    if not all(_delete_if_alone(connection, table_id, player_id) for table_id in visited):
        return False
    on_their_device = sittings.c.player_id.in_((player_id, companions_of(player_id)))
    connection.execute(delete(sittings).where(on_their_device))
    _give_up_hands(connection, hands.c.imported_by == player_id)
    _give_up_challenges(connection, player_id)
    devices.hand_back_all(connection, player_id)
    connection.execute(delete(players).where(players.c.id == player_id))
    return True


def _is_alone(connection: Connection, table_id: str, player_id: str) -> bool:
    # Held, so that nobody joins, or erases themselves, between the look and the deed.
    connection.execute(select(tables.c.id).where(tables.c.id == table_id).with_for_update())
    others = exists().where(members.c.table_id == table_id, members.c.player_id != player_id)
    in_a_drive = exists().where(drive_tables.c.table_id == table_id)
    return not connection.scalar(select(others | in_a_drive))


def _delete_if_alone(connection: Connection, table_id: str, player_id: str) -> bool:
    if not _is_alone(connection, table_id, player_id):
        return False
    series = connection.scalar(select(attempts.c.series).where(attempts.c.table_id == table_id))
    original = connection.scalar(
        select(practices.c.hand_id).where(practices.c.table_id == table_id)
    )
    _give_up_hands(connection, hands.c.table_id == table_id)
    connection.execute(delete(tables).where(tables.c.id == table_id))
    if original:
        nobodys = hands.c.table_id.is_(None) & hands.c.imported_by.is_(None)
        connection.execute(delete(hands).where(hands.c.id == original, nobodys, ~_IS_PRACTISED))
    if series:
        _delete_untaken(connection, (challenges.c.id == series) & challenges.c.player_id.is_(None))
    return True


def _give_up_hands(connection: Connection, wanted: ColumnElement[bool]) -> None:
    """A hand that somebody is replaying stays for them, without a name."""
    connection.execute(delete(hands).where(wanted, ~_IS_PRACTISED))
    for kept in connection.execute(select(hands.c.id, hands.c.record).where(wanted)).all():
        record = replace(codec.decode(PlayedHand, kept.record), title=None)
        nobodys = {"table_id": None, "imported_by": None, "record": codec.encode(record)}
        connection.execute(update(hands).where(hands.c.id == kept.id), nobodys)
        connection.execute(delete(sittings).where(sittings.c.hand_id == kept.id))


def _give_up_challenges(connection: Connection, player_id: str) -> None:
    """A challenge that somebody took up stays for them, without a challenger."""
    own = challenges.c.player_id == player_id
    _delete_untaken(connection, own)
    connection.execute(update(challenges).where(own).values(player_id=None, hand_ids=""))


def _delete_untaken(connection: Connection, wanted: ColumnElement[bool]) -> None:
    taken = exists().where(attempts.c.series == challenges.c.id)
    connection.execute(delete(challenges).where(wanted, ~taken))
