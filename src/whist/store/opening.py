"""From a database URL to an open, migrated database."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path

from whist.store.database import Database
from whist.store.errors import CannotOpen
from whist.store.sqlite import SqliteDatabase

_SQLITE = "sqlite:///"
_FOR_A_SECOND_SERVER = (
    "Stop it, or give this one its own file with --database. "
    "Several servers can share only PostgreSQL."
)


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


@contextmanager
def sole_server(database_url: str | None, advice: str = _FOR_A_SECOND_SERVER) -> Iterator[None]:
    """Keep a second server off a SQLite file, through which they could not hear each other.

    It holds a lock on an empty file beside the database, so that backups are not kept out.
    SQLite's own locking serves: it works on every system, and ends with a killed process.
    """
    path = sqlite_path(database_url)
    # Before Python 3.14, `Path.is_dir` raises for a path that is forbidden or too long.
    if path is None or os.path.isdir(path):  # noqa: PTH112
        yield
        return
    lock = Path(f"{path.resolve()}-lock")
    with closing(_locked(lock, path, advice)):
        try:
            yield
        finally:
            with suppress(OSError):  # Windows cannot remove a file that is open.
                lock.unlink()


def _locked(lock: Path, database: Path, advice: str) -> sqlite3.Connection:
    try:
        lock.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        connection = sqlite3.connect(lock, timeout=0, isolation_level=None)
        connection.executescript("PRAGMA journal_mode=MEMORY; BEGIN EXCLUSIVE")
    except OSError as error:
        raise CannotOpen(f"Cannot write {database}: {error.strerror}.") from error
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise CannotOpen(f"Cannot write {lock}: {error}.") from error
        raise CannotOpen(f"Another Whist server is using {database}. {advice}") from error
    return connection
