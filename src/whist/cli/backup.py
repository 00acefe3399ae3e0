"""`whist backup` and `whist restore`: a safe copy of the database, and the way back to it."""

import os
import shutil
import sys
from pathlib import Path
from typing import Annotated

import typer

from whist.cli.failure import CommandFailed
from whist.cli.serve import DatabaseUrl
from whist.store.files import sole_server, sqlite_path

_PIPE = Path("-")
"""The way in and out of a container, whose files belong to another user."""


def backup(
    file: Annotated[
        Path,
        typer.Argument(help="Where to write the copy: a file, a folder, or - for standard output."),
    ],
    database: DatabaseUrl = None,
) -> None:
    """Copy the SQLite database, even while a server is using it."""
    from whist.store.backup import back_up, dated_name, scratch_file

    source = _database_file(database, "pg_dump")
    if file == _PIPE:
        with scratch_file() as copy:
            back_up(source, copy)
            with copy.open("rb") as content:
                shutil.copyfileobj(content, sys.stdout.buffer)
    else:
        target = file / dated_name() if os.path.isdir(file) else file  # noqa: PTH112
        back_up(source, target)
        print(f"Copied {source} to {target}.")


def restore(
    file: Annotated[Path, typer.Argument(help="The backup, or - for standard input.")],
    database: DatabaseUrl = None,
) -> None:
    """Put a backup in the SQLite database's place. The one that was there is kept beside it."""
    from whist.store.backup import scratch_file

    target = _database_file(database, "pg_restore")
    if file == _PIPE:
        with scratch_file() as copy:
            with copy.open("wb") as content:
                shutil.copyfileobj(sys.stdin.buffer, content)
            replaced = _restore(copy, target)
    else:
        replaced = _restore(file, target)
    print(f"Restored {target}.")
    if replaced:
        print(f"The database that was there is kept as {replaced}.")


def _restore(backup: Path, database: Path) -> Path | None:
    from whist.store.backup import put_in_place, tried_copy

    with (
        sole_server(database, "Stop it before you restore a backup."),
        tried_copy(backup, database) as (copy, _),
    ):
        return put_in_place(copy, database)


def _database_file(url: str | None, for_postgres: str) -> Path:
    path = sqlite_path(url)
    if path is None:
        raise CommandFailed(
            f"This is only for a sqlite:///FILE database. For PostgreSQL, use {for_postgres}."
        )
    return path
