"""Copying a SQLite database while a server is using it."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from whist.store.errors import CannotOpen
from whist.store.sqlite import check_file, read_only_uri


def back_up(source: Path, target: Path) -> None:
    """The copy is of one moment, and appears under its name only once it is whole and checked."""
    try:
        if not source.is_file():
            raise CannotOpen(f"There is no database at {source}.")
        if target.exists():
            raise CannotOpen(f"{target} already exists. Choose a new name for the backup.")
        check_file(source)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".whist-") as folder:
            partial = Path(folder) / target.name
            partial.touch(mode=0o600)
            _copy(source, partial)
            check_file(partial)
            partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen(f"Cannot write {target}: {getattr(error, 'strerror', error)}.") from error


def _copy(source: Path, target: Path) -> None:
    with (
        closing(sqlite3.connect(read_only_uri(source), uri=True)) as live,
        closing(sqlite3.connect(target)) as copy,
    ):
        copy.execute("PRAGMA fullfsync=ON")
        live.backup(copy)
        # A backup should be one file, with no write-ahead log beside it.
        copy.execute("PRAGMA journal_mode=DELETE")
