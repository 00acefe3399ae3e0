import asyncio
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest
from sqlalchemy import text

from tests.support.client import Client
from tests.support.forks import run_forked
from whist.store import sqlite
from whist.store.sqlite import SqliteDatabase, file_uri


def test_a_second_server_refuses_the_file_until_the_first_has_gone(server, tmp_path):
    alias = tmp_path / "WHIST.DB"  # The same file on Windows, where a link takes special rights.
    if not alias.exists():
        alias.symlink_to(tmp_path / "whist.db")
    second = run_forked("serve", "--port", 0, "--database", f"sqlite:///{alias}")
    assert second.returncode == 1 and len(second.stderr.splitlines()) == 1
    assert "Another Whist server is using" in second.stderr
    assert (tmp_path / "whist.db-lock").exists()
    player = Client(server.url)
    table = player.create()
    server.kill()
    server.start()
    assert player.view(table)["phase"] == "playing"


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\nas\backups\my whist.db", "file:////nas/backups/my%20whist.db"),
        (r"C:\Users\me\whist.db", "file:///C:/Users/me/whist.db"),
    ],
)
def test_a_windows_path_makes_a_uri_with_no_host(path, uri):
    assert file_uri(PureWindowsPath(path)) == uri


def run(sql):
    return lambda connection: connection.execute(text(sql))


def test_commits_are_flushed_through_the_drives_cache(tmp_path):
    database = SqliteDatabase.open(tmp_path / "whist.db")
    assert asyncio.run(database.read(lambda it: it.scalar(text("PRAGMA fullfsync")))) == 1
    asyncio.run(database.close())


def test_scrubbing_outwaits_a_reader_and_holds_up_no_write(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "_SCRUB_PATIENCE_SECONDS", 0.05)

    def is_on_disk():
        return b"Zenobia" in (tmp_path / "whist.db-wal").read_bytes()

    async def delete_during_a_backup():
        database = SqliteDatabase.open(tmp_path / "whist.db")
        await database.write(run("INSERT INTO installation VALUES ('name', 'Zenobia')"))
        with closing(sqlite3.connect(tmp_path / "whist.db")) as backup:
            backup.executescript("BEGIN; SELECT * FROM installation")
            await database.write(run("DELETE FROM installation WHERE name = 'name'"))
            await database.scrub()
            await database.write(run("INSERT INTO installation VALUES ('more', 'play')"))
            assert is_on_disk()
        async with asyncio.timeout(30):
            while is_on_disk():
                await asyncio.sleep(0.01)
        assert b"Zenobia" not in (tmp_path / "whist.db").read_bytes()
        await database.close()

    asyncio.run(delete_during_a_backup())
