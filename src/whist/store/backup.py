"""Copying a SQLite database while a server is using it, and putting a copy back."""

import os
import re
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine, func, select
from sqlalchemy.exc import SQLAlchemyError

from whist.store import schema
from whist.store.errors import CannotOpen
from whist.store.migrations import is_outdated, migrate
from whist.store.players import installation_value
from whist.store.sqlite import FOR_DAMAGE, check_file, read_only, read_only_uri

_DATE = "%Y-%m-%d-%H%M%S"
_FOR_A_BAD_BACKUP = "Choose another backup."


class Occasion(StrEnum):
    """Why Whist kept a copy beside the database. It is part of the copy's name."""

    REPLACED = "replaced"
    BEFORE_UPGRADE = "before-upgrade"


@dataclass(frozen=True, slots=True)
class KeptCopy:
    name: str
    occasion: Occasion
    made: int


@dataclass(frozen=True, slots=True)
class Contents:
    """Enough to tell one backup from another."""

    tables: int
    drives: int
    last_played: int | None


def dated_name(stem: str = "whist") -> str:
    return f"{stem}-{datetime.now():{_DATE}}.db"


@contextmanager
def scratch_file() -> Iterator[Path]:
    """A name in a folder that no other user can read."""
    with tempfile.TemporaryDirectory(prefix="whist-", ignore_cleanup_errors=True) as folder:
        yield Path(folder, "backup.db")


def back_up(source: Path, target: Path) -> None:
    """The copy is of one moment, and appears under its name only once it is whole and checked."""
    with _writing(target):
        if target.exists():
            raise CannotOpen(f"{target} already exists. Choose a new name for the backup.")
        with _checked_copy(source, beside=target) as copy:
            copy.replace(target)


@contextmanager
def copied_if_outdated(database: Path | None) -> Iterator[Path | None]:
    """Around an upgrade. One that fails has changed nothing, so its copy is not kept."""
    if database is None or not os.path.isfile(database) or not _is_outdated(database):  # noqa: PTH113
        yield None
        return
    copy = _name_to_keep(database, Occasion.BEFORE_UPGRADE)
    back_up(database, copy)
    try:
        yield copy
    except Exception:
        if _is_outdated(database):
            copy.unlink()
        raise


def _is_outdated(database: Path) -> bool:
    try:
        with read_only(database).connect() as connection:
            return is_outdated(connection)
    except SQLAlchemyError:  # Opening it will say what is wrong.
        return False


def kept_copies(database: Path) -> list[KeptCopy]:
    """Newest first."""
    database, found = database.resolve(), []
    pattern = rf"{re.escape(database.stem)}-({'|'.join(Occasion)})-(\d{{4}}-\d\d-\d\d-\d{{6}})\.db"
    for file in database.parent.iterdir():
        if named := re.fullmatch(pattern, file.name):
            made = datetime.strptime(named[2], _DATE).astimezone()
            found.append(KeptCopy(file.name, Occasion(named[1]), int(made.timestamp())))
    return sorted(found, key=lambda copy: copy.made, reverse=True)


@contextmanager
def tried_copy(
    backup: Path, database: Path, called: str | None = None
) -> Iterator[tuple[Path, Contents]]:
    """A copy of a backup, beside the database, that is sure to open. `called` is for errors."""
    called = called or str(backup)
    with _writing(database), _checked_copy(backup, database, _FOR_A_BAD_BACKUP, called) as copy:
        yield copy, _try_out(copy, called)


def put_in_place(copy: Path, database: Path) -> Path | None:
    """Gives the new name of the database that was there, which is kept even if it is damaged.

    Nothing may have the database open. If any step fails, those before it are undone.
    """
    database = database.resolve()
    kept = _name_to_keep(database, Occasion.REPLACED)
    with _writing(database), ExitStack() as undoing:
        # The write-ahead log goes with it: left behind, that would be read into the backup.
        for ending in ("-wal", "-shm", ""):
            if (part := Path(f"{database}{ending}")).exists():
                undoing.callback(part.rename(f"{kept}{ending}").rename, part)
        copy.replace(database)
        undoing.pop_all()
    return kept if kept.exists() else None


def _name_to_keep(database: Path, occasion: Occasion) -> Path:
    database = database.resolve()
    while (kept := database.with_name(dated_name(f"{database.stem}-{occasion}"))).exists():
        time.sleep(0.2)  # The next second has another name.
    return kept


@contextmanager
def _writing(target: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen(f"Cannot write {target}: {getattr(error, 'strerror', error)}.") from error


@contextmanager
def _checked_copy(
    source: Path, beside: Path, remedy: str = FOR_DAMAGE, called: str | None = None
) -> Iterator[Path]:
    if not source.is_file():
        raise CannotOpen(f"There is no database at {source}.")
    check_file(source, remedy, called)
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


def _try_out(copy: Path, called: str) -> Contents:
    """Upgrade it and read it, as a server will, and then take the upgrade back."""
    engine = create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(copy, isolation_level=None), poolclass=NullPool
    )
    try:
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA foreign_keys=ON")
            connection.exec_driver_sql("BEGIN")
            if not connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").scalar():
                raise CannotOpen(
                    f"{called} is empty: it is not a backup. Nothing has been changed."
                )
            migrate(connection, called)
            return _contents(connection)
    except CannotOpen:
        raise
    except Exception as error:  # An upgrade reads what is stored, so damage may show as any error.
        cause = getattr(error, "orig", error)
        raise CannotOpen(f"{called} is damaged ({cause}). {_FOR_A_BAD_BACKUP}") from error


def _contents(connection: Connection) -> Contents:
    for needed in ("id", "daily_secret"):
        installation_value(connection, needed)
    played = select(func.count(), func.max(schema.tables.c.updated))
    tables, last_played = connection.execute(played).one()
    drives = connection.execute(select(func.count()).select_from(schema.drives)).scalar_one()
    return Contents(tables, drives, last_played)
