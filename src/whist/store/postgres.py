"""PostgreSQL, which any number of servers may share."""

import asyncio
import ssl
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

import asyncpg
from sqlalchemy import Connection, event, func, select
from sqlalchemy.exc import DisconnectionError, IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import create_async_engine

from whist.store.database import ActionRow, Database, SharedDatabase
from whist.store.errors import CannotOpen, Conflict, Unavailable
from whist.store.migrations import check_is_current, migrate
from whist.store.postgres_url import connect_arguments

T = TypeVar("T")

_CHANNEL = "whist"
_MIGRATION_LOCK = 0x7768697374
_TRUSTED_SECONDS = 120
"""A firewall may forget a quiet connection without a word, so an older one is not relied on."""
_FAILURES = (
    SQLAlchemyError,
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)
_NAME = "The PostgreSQL database"
_INSERT_ACTIONS = """
    INSERT INTO actions (table_id, version, key, events, turns)
    SELECT * FROM unnest($1::text[], $2::integer[], $3::text[], $4::text[], $5::bigint[])
    ON CONFLICT DO NOTHING RETURNING table_id
"""
_NOTIFY = f"SELECT pg_notify('{_CHANNEL}', notice) FROM unnest($1::text[]) AS notice"
_CERTIFICATE_ADVICE = (
    ". Both channel_binding=require and sslrootcert=system need a certificate that this computer"
    " trusts. For one of your own, name it with sslrootcert=FILE."
)


class PostgresDatabase(SharedDatabase):
    """Cards and notices each have a connection of their own, and so never wait for the pool."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._arguments = connect_arguments(url)
        self._engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self._connect,
            pool_size=4,
            max_overflow=0,
            pool_timeout=10,
            pool_recycle=_TRUSTED_SECONDS,
        )
        event.listen(self._engine.sync_engine, "checkout", _check_still_open)
        self._reader = self._engine.execution_options(isolation_level="AUTOCOMMIT")
        self._for_actions: Any = None
        self._last_action = 0.0
        self._for_notices: Any = None
        self._notices_free = asyncio.Lock()

    @classmethod
    async def open(cls, url: str, upgrade: bool = True) -> "PostgresDatabase":
        try:
            database = cls(url)
        except (ValueError, OSError) as error:
            raise _cannot_use(error) from error
        try:
            await database.write(_migrate_alone if upgrade else check_is_current, _NAME)
        except (Unavailable, ValueError) as error:
            await database.close()
            raise _cannot_use(error) from error
        except CannotOpen:
            await database.close()
            raise
        return database

    @property
    def opener(self) -> Callable[[], Database]:
        return partial(PostgresDatabase, self._url)

    async def _connect(self) -> Any:
        return await asyncpg.connect(**self._arguments, command_timeout=20)

    async def _run(self, query: Callable[[Connection], T], *, writes: bool) -> T:
        with _failures_named():
            async with (self._engine if writes else self._reader).begin() as connection:
                return await connection.run_sync(query)

    async def insert_actions(self, rows: Sequence[ActionRow]) -> set[str]:
        with _failures_named():
            connection = await self._connection_for_actions()
            try:
                stored = await connection.fetch(_INSERT_ACTIONS, *zip(*rows, strict=True))
            except _FAILURES:
                # It may be cut off unawares, or lead to a server that is now only a standby.
                connection.terminate()
                raise
        return {row[0] for row in stored}

    async def _connection_for_actions(self) -> Any:
        if self._for_actions and time.monotonic() - self._last_action > _TRUSTED_SECONDS:
            self._for_actions.terminate()
        if self._for_actions is None or self._for_actions.is_closed():
            self._for_actions = await self._connect()
        self._last_action = time.monotonic()
        return self._for_actions

    async def notify(self, notices: list[str]) -> None:
        with _failures_named():
            async with self._notices_free:
                if self._for_notices:
                    await self._for_notices.execute(_NOTIFY, notices, timeout=5)

    async def listen(
        self, on_notice: Callable[[str], None], on_connect: Callable[[], None]
    ) -> None:
        while True:
            with suppress(*_FAILURES):
                connection = await self._connect()
                try:
                    await connection.add_listener(_CHANNEL, lambda *given: on_notice(given[-1]))
                    self._for_notices = connection
                    on_connect()
                    while True:
                        await asyncio.sleep(1)
                        async with self._notices_free:
                            await connection.execute("SELECT 1", timeout=5)
                finally:
                    self._for_notices = None
                    connection.terminate()
            await asyncio.sleep(0.5)

    async def scrub(self) -> None:
        """PostgreSQL's files are its own: it reuses their space as it vacuums."""

    async def close(self) -> None:
        if self._for_actions:
            self._for_actions.terminate()
        await self._engine.dispose()


@contextmanager
def _failures_named() -> Iterator[None]:
    try:
        yield
    except (IntegrityError, asyncpg.IntegrityConstraintViolationError) as error:
        raise Conflict(str(error)) from error
    except _FAILURES as error:
        cause = getattr(error, "orig", None) or error
        raise Unavailable(str(cause) or "it did not answer") from error


def _check_still_open(connection: Any, *_: object) -> None:
    """A database that restarts closes its connections, which is known here without asking it."""
    if connection.driver_connection.is_closed():
        raise DisconnectionError


def _cannot_use(error: Exception) -> CannotOpen:
    untrusted = isinstance(error.__cause__, ssl.SSLCertVerificationError)
    advice = _CERTIFICATE_ADVICE if untrusted else ""
    return CannotOpen(f"Cannot use the PostgreSQL database: {error}{advice}")


def _migrate_alone(connection: Connection, name: str) -> None:
    """Servers that start together queue here, and all but the first find nothing to do."""
    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    migrate(connection, name)
