"""`whist backup`: a safe copy of the database."""

from pathlib import Path
from typing import Annotated

import typer

from whist.cli.failure import CommandFailed
from whist.cli.serve import DatabaseUrl


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the copy.")],
    database: DatabaseUrl = None,
) -> None:
    """Copy the SQLite database, even while a server is using it."""
    from whist.store.backup import back_up
    from whist.store.errors import CannotOpen
    from whist.store.opening import sqlite_path

    source = sqlite_path(database)
    if source is None:
        raise CommandFailed(
            "Only a sqlite:///FILE database is copied. For PostgreSQL, use pg_dump."
        )
    try:
        back_up(source, file)
    except CannotOpen as error:
        raise CommandFailed(str(error)) from error
    print(f"Copied {source} to {file}.")
