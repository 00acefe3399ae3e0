"""What the rest of the program needs from a database, whichever kind it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite

P = ParamSpec("P")
T = TypeVar("T")


class ActionRow(NamedTuple):
    table_id: str
    version: int
    key: str | None
    events: str
    turns: int


class Database(ABC):
    """Both `read` and `write` raise `Unavailable` while the database is away or full.

    A write that breaks a constraint raises `Conflict`.
    """

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(lambda connection: query(connection, *args, **kwargs), writes=False)

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query in one transaction, and return once that is on disk."""
        return await self._run(lambda connection: query(connection, *args, **kwargs), writes=True)

    @abstractmethod
    async def _run(self, query: Callable[[Connection], T], *, writes: bool) -> T: ...

    @abstractmethod
    async def insert_actions(self, rows: Sequence[ActionRow]) -> set[str]:
        """`log.append` for entries that are one row each, as nearly every card is.

        It is one statement, sent straight to the driver. Calls must not overlap.
        """

    @property
    @abstractmethod
    def opener(self) -> "Callable[[], Database]":
        """What another process can be sent, to read the same database. It checks nothing."""

    @abstractmethod
    async def scrub(self) -> None:
        """Leave no copy of deleted rows in the files, as far as that is ours to do."""

    @abstractmethod
    async def close(self) -> None: ...


class SharedDatabase(Database):
    """One through which servers can send each other notices."""

    @abstractmethod
    async def notify(self, notices: list[str]) -> None: ...

    @abstractmethod
    async def listen(
        self, on_notice: Callable[[str], None], on_connect: Callable[[], None]
    ) -> None:
        """Hear notices until cancelled, connecting again as often as it takes."""


def insert_into(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that has ON CONFLICT, which SQLAlchemy offers only dialect by dialect."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
