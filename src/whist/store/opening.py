"""From a database URL to an open, migrated database."""

from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path

from whist.store.database import Database
from whist.store.errors import CannotOpen
from whist.store.sqlite import SqliteDatabase

_SQLITE = "sqlite:///"


def sqlite_path(url: str | None) -> Path | None:
    """The file that a URL names, or with no URL, the one in the user's data folder."""
    if url is None:
        return user_data_path("whist", appauthor=False) / "whist.db"
    name = url.removeprefix(_SQLITE)
    if name == url or name in ("", ":memory:"):
        return None
    return Path(name).expanduser() if name.startswith("~/") else Path(name)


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
