"""Making one player of two."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, exists, func, select, update

from whist.store import drives
from whist.store.database import insert_into
from whist.store.hands import marks_from
from whist.store.players import hold, tables_visited
from whist.store.schema import (
    attempts,
    challenges,
    drive_members,
    hands,
    members,
    pads,
    players,
    puzzle_tries,
    sittings,
    tokens,
)
from whist.tables.records import companions_of
from whist.tables.stored_values import Mark


def merge(connection: Connection, old: str, new: str, second_tries: Collection[str]) -> bool:
    """Give all that one player has to another, or return False if they are still in some room.

    `second_tries` are the tables of attempts that no longer count.
    """
    if not hold(connection, old, new):
        return True  # Another request has merged or deleted one of them.
    if connection.scalar(select(exists().where(members.c.player_id == old, members.c.in_room))):
        return False
    at_drives = drive_members.c.player_id == old
    if connection.scalar(select(exists().where(at_drives, drive_members.c.entered))):
        return False
    for drive_id in drives.visited(connection, old):
        row = {"player_id": new, "drive_id": drive_id, "entered": False}
        connection.execute(insert_into(connection, drive_members).on_conflict_do_nothing(), row)
    connection.execute(delete(drive_members).where(at_drives))
    for table_id in tables_visited(connection, old):
        row = {"player_id": new, "table_id": table_id, "in_room": False}
        connection.execute(insert_into(connection, members).on_conflict_do_nothing(), row)
    connection.execute(delete(members).where(members.c.player_id == old))
    connection.execute(delete(attempts).where(attempts.c.table_id.in_(second_tries)))
    _part_try_ids(connection, old, new)
    connection.execute(update(hands).where(hands.c.imported_by == old).values(imported_by=new))
    for table in (sittings, tokens, attempts, challenges, puzzle_tries, pads):
        connection.execute(update(table).where(table.c.player_id == old).values(player_id=new))
    companions = update(sittings).where(sittings.c.player_id == companions_of(old))
    connection.execute(companions.values(player_id=companions_of(new)))
    _mark_as_replays(connection, new, second_tries)
    _pass_on_loans(connection, old, new)
    _fill_in_blanks(connection, old, new)
    connection.execute(delete(players).where(players.c.id == old))
    return True


def _part_try_ids(connection: Connection, old: str, new: str) -> None:
    """Callers make up their own ids, so two different tries may share one."""
    tries, theirs = puzzle_tries.c, puzzle_tries.alias().c
    taken = select(theirs.try_id).where(theirs.player_id == new)
    shared = update(puzzle_tries).where(tries.player_id == old, tries.try_id.in_(taken))
    connection.execute(shared.values(try_id=tries.try_id + f" {old}"))


def _mark_as_replays(connection: Connection, player_id: str, tables: Collection[str]) -> None:
    played = select(hands.c.fingerprint).join(sittings).where(sittings.c.player_id == player_id)
    elsewhere = played.where(hands.c.table_id.not_in(tables)).correlate(None)
    again = (
        select(sittings.c.hand_id, sittings.c.marks)
        .join(hands)
        .where(hands.c.table_id.in_(tables), hands.c.fingerprint.in_(elsewhere))
    )
    for row in connection.execute(again).all():
        marks = " ".join(dict.fromkeys((*marks_from(row.marks), Mark.REPLAY)))
        connection.execute(
            update(sittings).where(sittings.c.hand_id == row.hand_id), {"marks": marks}
        )


def _pass_on_loans(connection: Connection, old: str, new: str) -> None:
    for claim in (tokens.c.lender_id, tokens.c.cut_off_by):
        connection.execute(update(tokens).where(claim == old).values({claim: new}))
    from_oneself = update(tokens).where(tokens.c.player_id == new, tokens.c.lender_id == new)
    connection.execute(from_oneself.values(lender_id=None, cut_off_by=None))


def _fill_in_blanks(connection: Connection, old: str, new: str) -> None:
    if was := connection.execute(select(players).where(players.c.id == old)).first():
        blanks = {
            "name": func.coalesce(players.c.name, was.name),
            "settings": func.coalesce(func.nullif(players.c.settings, "{}"), was.settings),
        }
        connection.execute(update(players).where(players.c.id == new).values(blanks))
