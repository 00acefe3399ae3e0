"""Copying a SQLite database while a server is using it, and putting a copy back."""

import gzip
import os
import re
import sqlite3
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine, func, select
from sqlalchemy.exc import SQLAlchemyError

from whist.drives.records import Summary
from whist.store import codec, schema
from whist.store.errors import CannotOpen
from whist.store.migrations import is_outdated, migrate
from whist.store.players import installation_value, noted
from whist.store.sqlite import FOR_DAMAGE, check_file, read_only, read_only_uri

_DATE = "%Y-%m-%d-%H%M%S"
_FOR_A_BAD_BACKUP = "Choose another backup."
SAVED = "saved_at"
"""A backup's note of when it was made. A server that opens one strikes it out."""


class Occasion(StrEnum):
    """Why Whist kept a copy beside the database. It is part of the copy's name."""

    REPLACED = "replaced"
    BEFORE_UPGRADE = "before-upgrade"
    DAMAGED = "damaged"


@dataclass(frozen=True, slots=True)
class KeptCopy:
    name: str
    occasion: Occasion
    made: int


@dataclass(frozen=True, slots=True)
class Contents:
    """Enough to tell one backup from another."""

    saved: int | None
    """None for a plain copy of a database, or an older release's backup."""
    in_use: int | None
    """The latest time that it mentions. Cards have no times, so play may have gone on after it."""
    games: int
    drives: list[str]
    """Their names, newest first."""
    pads: int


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
            _stamp(copy)
            copy.replace(target)


def _stamp(copy: Path) -> None:
    with closing(sqlite3.connect(copy, isolation_level=None)) as connection:
        connection.execute("PRAGMA fullfsync=ON")
        if connection.execute("PRAGMA table_info(installation)").fetchall():
            stamp = "REPLACE INTO installation (name, value) VALUES (?, ?)"
            connection.execute(stamp, (SAVED, str(int(time.time()))))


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
    """Those that can be restored, newest first."""
    database, found = database.resolve(), []
    sound = f"{Occasion.REPLACED}|{Occasion.BEFORE_UPGRADE}"
    pattern = rf"{re.escape(database.stem)}-({sound})-(\d{{4}}-\d\d-\d\d-\d{{6}})\.db"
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
    _check_kind(backup, called)
    with _writing(database), _checked_copy(backup, database, _FOR_A_BAD_BACKUP, called) as copy:
        yield copy, _try_out(copy, called)


def _check_kind(file: Path, called: str) -> None:
    """People choose the wrong file more often than a damaged one."""
    try:
        with file.open("rb") as content:
            start = content.read(16)
    except OSError:  # Opening it as a database will say what is wrong.
        return
    if b"SQLite format 3\0".startswith(start):
        return
    if _is_saved_games(file):
        raise CannotOpen(
            f"{called} is not a backup: it has games that were saved from the Whist that runs in "
            "a browser alone. It belongs there, under More, then “Save or restore your games”."
        )
    if start.startswith((b"PK\3\4", b"\x1f\x8b")):
        raise CannotOpen(f"{called} is zipped. Unzip it first, and choose the .db file inside.")
    raise CannotOpen(f"{called} is not a Whist backup. A backup has a name like {dated_name()}.")


def _is_saved_games(file: Path) -> bool:
    with suppress(OSError, EOFError, zlib.error), gzip.open(file) as content:
        return b'"whist saved games"' in content.read(100)
    return False


def put_in_place(
    copy: Path | None, database: Path, occasion: Occasion = Occasion.REPLACED
) -> Path | None:
    """Gives the new name of the database that was there, which is kept even if it is damaged.

    With no `copy`, its place is left empty.
    Nothing may have the database open. If any step fails, those before it are undone.
    """
    database = database.resolve()
    kept = _name_to_keep(database, occasion)
    with _writing(database), ExitStack() as undoing:
        # The write-ahead log goes with it: left behind, that would be read into the backup.
        for ending in ("-wal", "-shm", ""):
            if (part := Path(f"{database}{ending}")).exists():
                undoing.callback(part.rename(f"{kept}{ending}").rename, part)
        if copy:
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
    stored = connection.scalars(select(schema.drives.c.summary).order_by(-schema.drives.c.created))
    drives = [codec.decode(Summary, it).terms.name for it in stored]
    games = select(func.count()).where(
        schema.tables.c.id.not_in(select(schema.drive_tables.c.table_id))
    )
    saved = noted(connection, SAVED)
    return Contents(
        saved=int(saved) if saved else None,
        in_use=_latest_time(connection),
        games=connection.execute(games).scalar_one(),
        drives=drives,
        pads=connection.execute(select(func.count()).select_from(schema.pads)).scalar_one(),
    )


def _latest_time(connection: Connection) -> int | None:
    columns = (
        schema.hands.c.finished,
        schema.tables.c.updated,
        schema.drives.c.created,
        schema.players.c.created,
        schema.puzzle_tries.c.tried,
        func.json_extract(schema.pads.c.listed, "$.created"),
    )
    times = (connection.scalar(select(func.max(column))) for column in columns)
    return max(filter(None, times), default=None)
