"""PostgreSQL, which any number of servers may share."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import asyncpg
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import create_async_engine

from whist.store.database import SharedDatabase
from whist.store.errors import CannotOpen, Unavailable
from whist.store.migrations import migrate

T = TypeVar("T")

_CHANNEL = "whist"
_MIGRATION_LOCK = 0x7768697374
_FAILURES = (
    SQLAlchemyError,
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)


class PostgresDatabase(SharedDatabase):
    def __init__(self, url: str) -> None:
        self._url = url
        self._engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self._connect,
            pool_size=5,
            max_overflow=0,
            pool_timeout=10,
            # After a restart of the database, the pool holds connections that only look alive.
            pool_pre_ping=True,
        )
        self._reader = self._engine.execution_options(isolation_level="AUTOCOMMIT")

    @classmethod
    async def open(cls, url: str) -> "PostgresDatabase":
        database = cls(url)
        try:
            await database.write(_migrate_alone)
        except (Unavailable, ValueError) as error:
            await database.close()
            raise CannotOpen(f"Cannot use the PostgreSQL database: {error}") from error
        except CannotOpen:
            await database.close()
            raise
        return database

    async def _connect(self) -> Any:
        return await asyncpg.connect(self._url, timeout=5, command_timeout=20)

    async def _run(self, query: Callable[[Connection], T], *, writes: bool) -> T:
        try:
            async with (self._engine if writes else self._reader).begin() as connection:
                return await connection.run_sync(query)
        except IntegrityError:
            raise
        except _FAILURES as error:
            cause = getattr(error, "orig", None) or error
            raise Unavailable(str(cause) or "it did not answer") from error

    async def notify(self, notices: list[str]) -> None:
        def send(connection: Connection) -> None:
            for notice in notices:
                connection.execute(select(func.pg_notify(_CHANNEL, notice)))

        await self.write(send)

    async def listen(
        self, on_notice: Callable[[str], None], on_connect: Callable[[], None]
    ) -> None:
        while True:
            with suppress(*_FAILURES):
                connection = await self._connect()
                try:
                    await connection.add_listener(_CHANNEL, lambda *given: on_notice(given[-1]))
                    on_connect()
                    while True:
                        await asyncio.sleep(1)
                        await connection.execute("SELECT 1", timeout=5)
                finally:
                    connection.terminate()
            await asyncio.sleep(0.5)

    async def scrub(self) -> None:
        """PostgreSQL's files are its own: it reuses their space as it vacuums."""

    async def close(self) -> None:
        await self._engine.dispose()


def _migrate_alone(connection: Connection) -> None:
    """Servers that start together queue here, and all but the first find nothing to do."""
    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    migrate(connection, "The PostgreSQL database")
