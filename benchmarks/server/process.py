"""The processes under test."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

from tests.support.postgres import Postgres


@dataclass(frozen=True)
class Running:
    url: str
    process: psutil.Process

    def _family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def cpu_seconds(self) -> float:
        """User and system time of every thread and child, those that have ended included."""
        seconds = 0.0
        for process in self._family():
            with suppress(psutil.NoSuchProcess):
                seconds += sum(process.cpu_times()[:4])
        return seconds

    def megabytes(self) -> float:
        return float(sum(process.memory_info().rss for process in self._family()) / 1e6)


@contextmanager
def serving(
    database: str, rate_limit: bool = False, module: str = "whist", *flags: str
) -> Iterator[Running]:
    command = [sys.executable, "-m", module, "serve", "--port", "0", *flags]
    command += [] if rate_limit else ["--no-rate-limit"]
    with subprocess.Popen([*command, "--database", database], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().split()[-1].decode()
            yield Running(url, psutil.Process(server.pid))
        finally:
            server.terminate()


@contextmanager
def own_sqlite() -> Iterator[str]:
    # Here, since the system's temporary folder may be in memory.
    with tempfile.TemporaryDirectory(dir=".") as folder:
        yield f"sqlite:///{folder}/db"


@contextmanager
def own_postgres() -> Iterator[Running]:
    """An empty database on loopback, with PostgreSQL's stock settings: each commit is synced."""
    with Postgres() as postgres:
        yield Running(postgres.new_database(), psutil.Process(postgres.pid))
