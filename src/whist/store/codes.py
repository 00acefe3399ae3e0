"""The short codes that people read out to each other."""

import secrets

from sqlalchemy import Connection, select

from whist.store.database import insert_into
from whist.store.schema import codes, drives

# No vowels, so that no code spells a word, and nothing that is mistaken for something else.
_LETTERS = "BCDFGHJKMPQRTVWXY346789"
LENGTH = 6
_DRIVE_LENGTH = 5
"""Not the same, so that a drive's code is never a table's."""


def code_of(connection: Connection, table_id: str) -> str:
    """A table's code, which is drawn when it is first asked for."""
    query = select(codes.c.code).where(codes.c.table_id == table_id)
    while (code := connection.scalar(query)) is None:
        statement = insert_into(connection, codes).on_conflict_do_nothing()
        connection.execute(statement, {"code": _drawn(LENGTH), "table_id": table_id})
    return str(code)


def new_drive_code(connection: Connection) -> str:
    while drive_with(connection, code := _drawn(_DRIVE_LENGTH)):
        pass
    return code


def code_of_drive(connection: Connection, drive_id: str) -> str:
    return str(connection.scalar(select(drives.c.code).where(drives.c.id == drive_id)))


def table_with(connection: Connection, typed: str) -> str | None:
    query = select(codes.c.table_id).where(codes.c.code == as_read(typed))
    table_id: str | None = connection.scalar(query)
    return table_id


def drive_with(connection: Connection, typed: str) -> str | None:
    query = select(drives.c.id).where(drives.c.code == as_read(typed))
    drive_id: str | None = connection.scalar(query)
    return drive_id


def _drawn(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def spelled(number: int, length: int) -> str:
    """A number's last digits, in the letters of a code."""
    base = len(_LETTERS)
    return "".join(_LETTERS[number // base**place % base] for place in range(length))


def as_read(typed: str) -> str:
    """Small letters, spaces and hyphens are all the same to a code."""
    return "".join(letter for letter in typed.upper() if letter.isalnum())
