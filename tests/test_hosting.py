"""What the hosting page tells a host to do: who is let in, a backup, and a restore."""

import os
import re
import shlex
import subprocess
import sys
from functools import partial

import pytest

from tests.support.client import Client
from tests.support.compose import ROOT, environment_of
from tests.support.forks import run_forked, set_environment
from tests.support.server import Server

HOSTING = (ROOT / "docs/hosts/internet.md").read_text(encoding="utf-8")
DOMAIN = {"WHIST_DOMAIN": "whist.example.org"}
# It runs `whist` where Compose would run it in a container, and stops and starts nothing.
DOCKER = f"""
docker() {{ case $2 in exec|run) {shlex.quote(sys.executable)} -m "${{@: -3}}";; esac; }}
"""


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({}, "WHIST_ADMIT=anyone"),
        ({"WHIST_PASSPHRASE": re.search('WHIST_PASSPHRASE="(.*)"', HOSTING)[1]}, "at least 8"),
        ({"WHIST_PASSPHRASE": "Choose some words of your own"}, "the manual's sample"),
        ({"WHIST_PASSPHRASE": "badger teapot violin", "WHIST_ADMIT": "anyone"}, "passphrase too"),
    ],
)
def test_compose_starts_no_server_that_is_open_by_accident(settings, cause):
    environment = partial(set_environment, **environment_of("whist", **DOMAIN, **settings))
    done = run_forked("serve", "--port", 0, "--database", "nowhere", prepare=environment)
    assert done.returncode == 1 and cause in done.stderr


def test_compose_lets_anyone_in_when_that_is_asked_for(tmp_path):
    server = Server(f"sqlite:///{tmp_path / 'whist.db'}")
    environment = environment_of("whist", **DOMAIN, WHIST_ADMIT="anyone")
    server.prepare = partial(set_environment, **environment)
    with server:
        assert Client(server.url).create()
        assert "anyone who finds that address may play" in server.output


def run_as_the_page_says(task, folder, database, file=""):
    command = re.search(rf"(?m)^\| {task}[^|]*\| `(.*docker.*)` \|$", HOSTING)[1]
    script = DOCKER + command.replace("FILE", shlex.quote(file))
    variables = os.environ | {"WHIST_DATABASE": database}
    return subprocess.run(["bash", "-ec", script], cwd=folder, env=variables, capture_output=True)


def test_the_docker_backup_is_dated_private_and_can_be_restored(server, tmp_path):
    (checkout := tmp_path / "checkout").mkdir()
    player = Client(server.url)
    kept = player.await_turn(player.create())
    assert run_as_the_page_says("Back up", checkout, server.database).returncode == 0
    [backup] = checkout.iterdir()
    assert re.fullmatch(r"whist-\d{4}-\d\d-\d\d-\d{6}\.db", backup.name)
    assert backup.stat().st_mode & 0o077 == 0
    assert "*.db" in (ROOT / ".gitignore").read_text().split()

    later = player.create("friends")
    too_soon = run_forked("restore", backup, "--database", server.database)
    assert too_soon.returncode == 1 and "Stop it before" in too_soon.stderr
    # Killed, it leaves the later table in the write-ahead log.
    server.kill()
    assert run_as_the_page_says("Restore", checkout, server.database, backup.name).returncode == 0
    server.start()
    assert player.view(kept["id"]) == kept
    assert player.get(f"/api/tables/{later}").status_code == 404

    [replaced] = tmp_path.glob("whist-replaced-*.db")
    with Server(f"sqlite:///{replaced}") as as_it_was:
        assert player.at(as_it_was.url).view(later)


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "is empty"), (b"my shopping list" * 99, "not a Whist backup")]
)
def test_what_is_no_backup_replaces_nothing(content, cause, tmp_path):
    backup, database = tmp_path / "backup.db", tmp_path / "whist.db"
    backup.write_bytes(content)
    database.write_bytes(b"the games")
    done = run_forked("restore", backup, "--database", f"sqlite:///{database}")
    assert done.returncode == 1 and cause in done.stderr
    assert "Restore a backup" not in done.stderr
    assert database.read_bytes() == b"the games" and set(tmp_path.iterdir()) == {backup, database}


def test_a_backup_into_a_folder_is_dated_and_mends_a_damaged_database(shared_server, tmp_path):
    assert run_forked("backup", tmp_path, "--database", shared_server.database).returncode == 0
    [backup] = tmp_path.glob("whist-2*.db")
    (database := tmp_path / "games.db").write_bytes(b"damaged")
    assert run_forked("restore", backup, "--database", f"sqlite:///{database}").returncode == 0
    assert database.stat().st_size == backup.stat().st_size
    assert [it.read_bytes() for it in tmp_path.glob("games-replaced-*")] == [b"damaged"]


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="This is not a checkout.")
def test_a_clone_made_on_windows_has_the_same_line_ends(tmp_path):
    files = ["requirements.lock", "Dockerfile", ".ci/run"]
    git = ["git", "-c", "core.autocrlf=true", "checkout-index", f"--prefix={tmp_path}/", *files]
    subprocess.run(git, cwd=ROOT, check=True)
    assert [file for file in files if b"\r" in (tmp_path / file).read_bytes()] == []
