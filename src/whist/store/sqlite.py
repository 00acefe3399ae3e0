"""SQLite: one thread writes, so that the server never waits on the disk or on a lock."""

import asyncio
import os
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from itertools import chain
from pathlib import Path, PurePath
from typing import TypeVar

from sqlalchemy import Connection, Engine, NullPool, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError, IntegrityError

from whist.store.database import ActionRow, Database
from whist.store.errors import CannotOpen, Conflict, Damaged, Unavailable
from whist.store.migrations import check_is_current, check_is_ours, migrate

T = TypeVar("T")
_READERS = 2
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # Without this, macOS leaves a commit in the drive's cache.
    "foreign_keys=ON",
    "secure_delete=ON",
)
FOR_DAMAGE = "Restore a backup, or move it aside to start afresh."
_SCRUB_PATIENCE_SECONDS = 5


class SqliteDatabase(Database):
    def __init__(self, path: Path) -> None:
        self._path = path
        self._for_actions: sqlite3.Connection | None = None
        self._scrubbing: set[asyncio.Task[None]] = set()
        self._engine = create_engine(
            "sqlite://", creator=lambda: _connect(path), poolclass=QueuePool
        )
        self._writer = ThreadPoolExecutor(1, "whist-writer")
        self._readers = ThreadPoolExecutor(_READERS, "whist-reader")

    @classmethod
    def open(cls, path: Path, upgrade: bool = True) -> "SqliteDatabase":
        """Check the file, then create or migrate it. A file that fails the check is not touched."""
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if path.exists():
                check_file(path)
            # Made here, and not by SQLite, so that only its owner can read people's cards.
            os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
        except OSError as error:
            raise CannotOpen(f"Cannot write {path}: {error.strerror}.") from error
        database = cls(path)
        prepare = migrate if upgrade else check_is_current
        try:
            database._transact(lambda connection: prepare(connection, str(path)), writes=True)
        except Unavailable as error:
            raise CannotOpen(f"Cannot write {path}: {error}.") from error
        return database

    @property
    def opener(self) -> Callable[[], Database]:
        return partial(SqliteDatabase, self._path)

    async def _run(self, query: Callable[[Connection], T], *, writes: bool) -> T:
        threads = self._writer if writes else self._readers
        return await asyncio.get_running_loop().run_in_executor(
            threads, self._transact, query, writes
        )

    def _transact(self, query: Callable[[Connection], T], writes: bool) -> T:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
                return query(connection)
        except IntegrityError as error:
            raise Conflict(str(error.orig)) from error
        except DBAPIError as error:
            raise Unavailable(str(error.orig)) from error

    async def insert_actions(self, rows: Sequence[ActionRow]) -> set[str]:
        return await asyncio.get_running_loop().run_in_executor(self._writer, self._insert, rows)

    def _insert(self, rows: Sequence[ActionRow]) -> set[str]:
        values = ", ".join(["(?, ?, ?, ?, ?)"] * len(rows))
        statement = (
            f"INSERT INTO actions (table_id, version, key, events, turns) VALUES {values} "
            "ON CONFLICT DO NOTHING RETURNING table_id"
        )
        try:
            self._for_actions = self._for_actions or _connect(self._path)
            stored = self._for_actions.execute(statement, [*chain(*rows)]).fetchall()
        except sqlite3.IntegrityError as error:
            raise Conflict(str(error)) from error
        except sqlite3.Error as error:
            raise Unavailable(str(error)) from error
        return {table_id for (table_id,) in stored}

    async def scrub(self) -> None:
        """A long reader, such as a backup, holds this up. Then it is done once they finish."""
        task = asyncio.create_task(self._empty_log_when_free())
        self._scrubbing.add(task)
        task.add_done_callback(self._scrubbing.discard)
        await asyncio.wait([task], timeout=_SCRUB_PATIENCE_SECONDS)

    async def _empty_log_when_free(self) -> None:
        while not await asyncio.get_running_loop().run_in_executor(self._writer, self._empty_log):
            await asyncio.sleep(0.1)

    def _empty_log(self) -> bool:
        """The write-ahead log keeps old pages until it is cut short. This waits for nobody."""
        with suppress(sqlite3.OperationalError), closing(_connect(self._path, 0)) as connection:
            busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            return not busy
        return False

    async def close(self) -> None:
        for task in self._scrubbing:
            task.cancel()
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()
        if self._for_actions:
            self._for_actions.close()


def check_file(path: Path, remedy: str = FOR_DAMAGE, called: str | None = None) -> None:
    """Raise `CannotOpen` for a file that is damaged, foreign, or from a newer release."""
    called = called or str(path)
    if path.is_dir():
        raise CannotOpen(f"{called} is a folder, not a database file.")
    if _log_has_pages(path) and not path.stat().st_size:  # SQLite would delete the log.
        raise Damaged(_damaged(called, "it is empty, and only its latest changes are left", remedy))
    try:
        with read_only(path).connect() as connection:
            connection.exec_driver_sql("BEGIN")  # So that a server cannot move pages meanwhile.
            check_is_ours(connection, called)
            verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
            if fault := _wrong_length(connection, path) or (verdict != "ok" and verdict):
                raise Damaged(_damaged(called, fault, remedy))
    except DBAPIError as error:
        if isinstance(error.orig, sqlite3.OperationalError):
            raise CannotOpen(f"Cannot open {called}: {error.orig}.") from error
        raise Damaged(_damaged(called, error.orig, remedy)) from error


def _wrong_length(connection: Connection, path: Path) -> str | None:
    """SQLite fills out a short last page with zeros, and so finds nothing wrong with it."""
    if _log_has_pages(path):  # The file may lack those.
        return None
    whole = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    due, found = connection.exec_driver_sql(whole).scalar_one(), path.stat().st_size
    return None if found == due else f"it has {found:,} bytes, and should have {due:,}"


def _log_has_pages(path: Path) -> bool:
    with suppress(FileNotFoundError):
        return Path(f"{path.resolve()}-wal").stat().st_size > 0
    return False


def read_only_uri(path: Path) -> str:
    return f"{file_uri(path.resolve())}?mode=ro"


def file_uri(path: PurePath) -> str:
    """SQLite refuses a URI that has a host, so a Windows share's host goes in its path."""
    rest = path.as_uri().removeprefix("file:")
    return f"file:{rest}" if rest.startswith("///") else f"file://{rest}"


def read_only(path: Path) -> Engine:
    uri = read_only_uri(path)
    return create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(uri, uri=True), poolclass=NullPool
    )


def _damaged(called: str, cause: object, remedy: str) -> str:
    return f"{called} is damaged ({cause}). It has not been changed. {remedy}"


def _connect(path: Path, timeout: float = 5) -> sqlite3.Connection:
    # With no isolation level, sqlite3 leaves BEGIN to us, so that migrations are atomic too.
    connection = sqlite3.connect(
        path, timeout=timeout, isolation_level=None, check_same_thread=False
    )
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
    return connection
