"""old_databases/ has a dump of a database made by each earlier schema's own code, and beside it
what that server told one player."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import MetaData, create_engine, select
from sqlalchemy.ext.asyncio import create_async_engine

from whist.store.migrations import migrate

OLD = Path(__file__).parent / "old_databases"


def dump(version):
    database = sqlite3.connect(":memory:")
    database.executescript((OLD / f"v{version}.sql").read_text(encoding="utf-8"))
    return database


def told(version):
    return json.loads((OLD / f"v{version}.json").read_text(encoding="utf-8"))


def restore(version, url, change=""):
    """Fill an empty database of either kind with a dump, after an optional change in SQL."""
    with closing(dump(version)) as source:
        source.executescript(change)
        if url.startswith("sqlite"):
            with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as target:
                source.backup(target)
        else:
            in_transaction(url, lambda target: _copy(source, target, version))


def in_transaction(url, query):
    """What a query gives, on either kind of database."""

    async def on_postgres():
        engine = create_async_engine(url.replace("postgresql", "postgresql+asyncpg", 1))
        async with engine.begin() as connection:
            result = await connection.run_sync(query)
        await engine.dispose()
        return result

    if not url.startswith("sqlite"):
        return asyncio.run(on_postgres())
    engine = create_engine(url)
    with engine.begin() as connection:
        result = query(connection)
    engine.dispose()
    return result


def _copy(source, target, version):
    migrate(target, "It", str(version))
    old = MetaData()
    old.reflect(target)
    with create_engine("sqlite://", creator=lambda: source).connect() as reader:
        for table in old.sorted_tables:
            target.execute(table.delete())
            if rows := reader.execute(select(table)).mappings().all():
                target.execute(table.insert(), [dict(row) for row in rows])
