"""From a database URL to an open, migrated database."""

from importlib.util import find_spec

from whist.store.database import Database
from whist.store.errors import CannotOpen
from whist.store.files import sqlite_path
from whist.store.sqlite import SqliteDatabase


async def open_database(url: str | None, upgrade: bool = True) -> Database:
    if path := sqlite_path(url):
        return SqliteDatabase.open(path, upgrade)
    if url and url.startswith(("postgresql://", "postgres://")):
        if find_spec("asyncpg") is None:
            raise CannotOpen('PostgreSQL needs the "postgres" extra: uv sync --extra postgres')
        from whist.store.postgres import PostgresDatabase

        return await PostgresDatabase.open(url, upgrade)
    # The URL is left out of the message, since it may hold a password.
    raise CannotOpen("The database URL must be sqlite:///FILE or postgresql://USER@HOST/NAME.")
