"""Keeping a second server off a SQLite file, through which they could not hear each other."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from whist.store.errors import CannotOpen
from whist.store.opening import sqlite_path

_FOR_A_SECOND_SERVER = (
    "Stop it, or give this one its own file with --database. "
    "Several servers can share only PostgreSQL."
)


@contextmanager
def sole_server(database_url: str | None, advice: str = _FOR_A_SECOND_SERVER) -> Iterator[None]:
    """Holds a lock on an empty file beside the database, so that backups are not kept out.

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
