"""Where a SQLite database is, and which server has it. A second launch needs no more than this."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from platformdirs import user_data_path

from whist.store.errors import CannotOpen, InUse

_SQLITE = "sqlite:///"
FOR_A_SECOND_SERVER = (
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


@contextmanager
def sole_server(database: Path | None, advice: str = FOR_A_SECOND_SERVER) -> Iterator[None]:
    """Keep a second server off a SQLite file, through which they could not hear each other.

    It holds a lock on an empty file beside the database, so that backups are not kept out.
    SQLite's own locking serves: it works on every system, and ends with a killed process.
    """
    # Before Python 3.14, `Path.is_dir` raises for a path that is forbidden or too long.
    if database is None or os.path.isdir(database):  # noqa: PTH112
        yield
        return
    lock = _beside(database, "lock")
    with closing(_locked(lock, database, advice)):
        Running.withdraw(database)  # What a crash has left.
        try:
            yield
        finally:
            Running.withdraw(database)
            with suppress(OSError):  # Windows cannot remove a file that is open.
                lock.unlink()


def _locked(lock: Path, database: Path, advice: str) -> sqlite3.Connection:
    try:
        lock.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        connection = sqlite3.connect(lock, timeout=0, isolation_level=None)
        try:
            connection.executescript("PRAGMA journal_mode=MEMORY; BEGIN EXCLUSIVE")
        except sqlite3.Error:
            connection.close()
            raise
    except OSError as error:
        raise CannotOpen(f"Cannot write {database}: {error.strerror}.") from error
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise CannotOpen(f"Cannot write {lock}: {error}.") from error
        raise InUse(f"Another Whist server is using {database}. {advice}") from error
    return connection


@dataclass(frozen=True)
class Running:
    """What the server that holds the lock tells a later launch, in a file for its user alone."""

    host: str
    port: int
    key: str = field(repr=False)
    flags: list[str]
    """How it differs from plain `whist`."""

    def publish(self, database: Path) -> None:
        def privately(path: str, flags: int) -> int:
            return os.open(path, flags, 0o600)

        # A full disk must not keep people from their tables.
        with (
            suppress(OSError),
            open(_beside(database, "running"), "x", encoding="utf-8", opener=privately) as file,
        ):
            json.dump(asdict(self), file)

    @classmethod
    def read(cls, database: Path) -> "Running | None":
        """Believe it only while the lock is held. None if it is not there, or not yet whole."""
        try:
            return cls(**json.loads(_beside(database, "running").read_bytes()))
        except (OSError, ValueError, TypeError):
            return None

    @staticmethod
    def withdraw(database: Path) -> None:
        with suppress(OSError):
            _beside(database, "running").unlink()


def _beside(database: Path, ending: str) -> Path:
    return Path(f"{database.resolve()}-{ending}")
