"""Copying a SQLite database while a server is using it, and putting a copy back."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from whist.store.errors import CannotOpen
from whist.store.opening import sole_server
from whist.store.sqlite import FOR_DAMAGE, check_file, read_only_uri


def dated_name(stem: str = "whist") -> str:
    return f"{stem}-{datetime.now():%Y-%m-%d-%H%M%S}.db"


def back_up(source: Path, target: Path) -> None:
    """The copy is of one moment, and appears under its name only once it is whole and checked."""
    with _writing(target):
        if target.exists():
            raise CannotOpen(f"{target} already exists. Choose a new name for the backup.")
        with _checked_copy(source, beside=target) as copy:
            copy.replace(target)


def restore(backup: Path, database: Path) -> Path | None:
    """Gives the new name of the database that was there, which is kept even if it is damaged."""
    with (
        _writing(database),
        sole_server(f"sqlite:///{database}", "Stop it before you restore a backup."),
        _checked_copy(backup, beside=database, remedy="Choose another backup.") as copy,
    ):
        if not _has_tables(copy):
            raise CannotOpen(f"{backup} is empty: it is not a backup. Nothing has been changed.")
        replaced = _set_aside(database.resolve())
        copy.replace(database.resolve())
        return replaced


@contextmanager
def _writing(target: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen(f"Cannot write {target}: {getattr(error, 'strerror', error)}.") from error


@contextmanager
def _checked_copy(source: Path, beside: Path, remedy: str = FOR_DAMAGE) -> Iterator[Path]:
    if not source.is_file():
        raise CannotOpen(f"There is no database at {source}.")
    check_file(source, remedy)
    with tempfile.TemporaryDirectory(dir=beside.resolve().parent, prefix=".whist-") as folder:
        copy = Path(folder) / beside.name
        copy.touch(mode=0o600)
        _copy(source, copy)
        check_file(copy)
        yield copy


def _copy(source: Path, target: Path) -> None:
    with (
        closing(sqlite3.connect(read_only_uri(source), uri=True)) as live,
        closing(sqlite3.connect(target)) as copy,
    ):
        copy.execute("PRAGMA fullfsync=ON")
        live.backup(copy)
        # A backup should be one file, with no write-ahead log beside it.
        copy.execute("PRAGMA journal_mode=DELETE")


def _has_tables(path: Path) -> bool:
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT * FROM sqlite_master").fetchone() is not None


def _set_aside(database: Path) -> Path | None:
    """Its write-ahead log goes with it: left behind, that would be read into the backup."""
    kept = database.with_name(dated_name(f"{database.stem}-replaced"))
    if kept.exists():
        raise CannotOpen(f"{kept} already exists. Try again in a moment.")
    for ending in ("-wal", "-shm", ""):
        if (part := Path(f"{database}{ending}")).exists():
            part.rename(f"{kept}{ending}")
    return kept if kept.exists() else None
