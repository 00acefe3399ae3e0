"""Bringing a database up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from whist.store import schema
from whist.store.errors import CannotOpen, Damaged


def check_is_ours(connection: Connection, name: str) -> None:
    """Refuse, without writing, a database that this release would not understand."""
    revision = MigrationContext.configure(connection).get_current_revision()
    tables = set(inspect(connection).get_table_names())
    if revision == _scripts().get_current_head():
        if missing := sorted(schema.metadata.tables.keys() - tables):
            raise Damaged(f"{name} is damaged: it has no table {missing[0]!r}. Restore a backup.")
    elif revision is None:
        if tables - {"alembic_version"}:
            raise CannotOpen(f"{name} holds another program's tables. Give Whist its own database.")
    elif revision not in {known.revision for known in _scripts().walk_revisions()}:
        raise CannotOpen(f"{name} was made by a newer version of Whist. Upgrade to open it.")


def check_is_current(connection: Connection, name: str) -> None:
    """For a command, which must not upgrade a database under an older server that is using it."""
    check_is_ours(connection, name)
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision != _scripts().get_current_head():
        raise CannotOpen(f"{name} has not been served by this version of Whist. Start that first.")


def is_outdated(connection: Connection) -> bool:
    """Whether it is an earlier release's, which `migrate` would change."""
    revision = MigrationContext.configure(connection).get_current_revision()
    return revision in {
        known.revision for known in _scripts().walk_revisions() if not known.is_head
    }


def migrate(connection: Connection, name: str, revision: str = "head") -> None:
    """Upgrade within the caller's transaction, which must keep other servers out."""
    check_is_ours(connection, name)
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(_config())


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config
