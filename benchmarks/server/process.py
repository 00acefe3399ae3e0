"""The server under test."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import psutil


@dataclass(frozen=True)
class Running:
    url: str
    process: psutil.Process

    def _family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def cpu_seconds(self) -> float:
        """User and system time of every thread and worker."""
        return float(sum(sum(process.cpu_times()[:2]) for process in self._family()))

    def megabytes(self) -> float:
        return float(sum(process.memory_info().rss for process in self._family()) / 1e6)


@contextmanager
def serving(database: str) -> Iterator[Running]:
    command = [sys.executable, "-m", "whist", "serve", "--port", "0", "--no-rate-limit"]
    with subprocess.Popen([*command, "--database", database], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().split()[-1].decode()
            yield Running(url, psutil.Process(server.pid))
        finally:
            server.terminate()
