"""A real `whist serve` process."""

import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import httpx
import psutil

from tests.support.client import HTTP
from tests.support.forks import Fork
from tests.support.rigging import SEED, rig_server


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def run_whist(*arguments, **options):
    command = [sys.executable, "-m", "whist", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, **options)


class Server:
    """Keeps its port and its database from one start to the next.

    It is forked and rigged, unless it is given a `python`, which starts it as a user would.
    """

    def __init__(
        self,
        database,
        *flags,
        rate_limit=False,
        judge_ahead=False,
        today=None,
        python=None,
        solver_seconds=None,
    ):
        self.python = python
        self.today = today
        """The date that it is to believe, from its next start."""
        self.prepare = None
        """What its process runs first, from its next start."""
        self._rig = partial(rig_server, solver_seconds=solver_seconds)
        self._starts = 0
        self.database = database
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.flags = [*flags] if rate_limit else [*flags, "--no-rate-limit"]
        # Tests play far faster than people, and would keep a core busy with cards never reviewed.
        self.flags += [] if judge_ahead else ["--no-judge-ahead"]
        self.process = None
        # Windows lets nobody else open a temporary file, or remove one that a worker has open.
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._output = Path(self._folder.name, "output")
        self._output.touch()

    def launch(self):
        serve = ["serve", "--port", str(self.port), "--database", self.database, *self.flags]
        if self.python:
            command = [self.python, "-m", "whist", *serve]
            with self._output.open("a") as output:
                self.process = subprocess.Popen(command, stdout=output, stderr=output)
        else:
            prepare = partial(self._rig, SEED, self._starts, self.today, prepare=self.prepare)
            self.process = Fork(serve, self._output, self._output, prepare)
        self._starts += 1
        return self

    def wait_until_ready(self):
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                if HTTP.get(f"{self.url}/healthz").status_code == 200:
                    return self
            except httpx.TransportError:
                pass
            time.sleep(0.02)
        raise AssertionError(f"The server did not start:\n{self.output}")

    def start(self):
        return self.launch().wait_until_ready()

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()

    def workers(self):
        found = []
        for child in psutil.Process(self.process.pid).children():
            # Windows cannot show the command of a process that is only just starting.
            with suppress(psutil.NoSuchProcess, OSError):
                if "spawn_main" in " ".join(child.cmdline()):
                    found.append(child)
        return found

    @property
    def output(self):
        return self._output.read_text()

    def __enter__(self):
        return self.start()

    def __exit__(self, failure, *details):
        if failure:
            time.sleep(0.3)  # The server logs an error just after it has answered with 500.
        self.kill()
        output = self.output
        self._folder.cleanup()
        assert "Traceback" not in output, output[-3000:]
