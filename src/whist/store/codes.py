"""The short codes that people read out to each other."""

import secrets

from sqlalchemy import Connection, select

from whist.store.database import insert_into
from whist.store.schema import codes

# No vowels, so that no code spells a word, and nothing that is mistaken for something else.
_LETTERS = "BCDFGHJKMPQRTVWXY346789"
_LENGTH = 6


def code_of(connection: Connection, table_id: str) -> str:
    """A table's code, which is drawn when it is first asked for."""
    query = select(codes.c.code).where(codes.c.table_id == table_id)
    while (code := connection.scalar(query)) is None:
        drawn = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
        statement = insert_into(connection, codes).on_conflict_do_nothing()
        connection.execute(statement, {"code": drawn, "table_id": table_id})
    return str(code)


def table_with(connection: Connection, typed: str) -> str | None:
    """Small letters, spaces and hyphens are all the same to a code."""
    code = "".join(letter for letter in typed.upper() if letter.isalnum())
    table_id: str | None = connection.scalar(select(codes.c.table_id).where(codes.c.code == code))
    return table_id
