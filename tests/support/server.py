"""A real `whist serve` process."""

import socket
import subprocess
import sys
import tempfile
import time

import httpx


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def run_whist(*arguments, **options):
    command = [sys.executable, "-m", "whist", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, **options)


class Server:
    """Keeps its port and its database from one start to the next."""

    def __init__(
        self, database, *flags, rate_limit=False, judge_ahead=False, python=sys.executable
    ):
        self.python = python
        self.database = database
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.flags = [*flags] if rate_limit else [*flags, "--no-rate-limit"]
        # Tests play far faster than people, and would keep a core busy with cards never reviewed.
        self.flags += [] if judge_ahead else ["--no-judge-ahead"]
        self.process = None
        self._output = tempfile.TemporaryFile("a+")  # noqa: SIM115

    def launch(self):
        command = [self.python, "-m", "whist", "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(
            [*command, "--database", self.database, *self.flags],
            stdout=self._output,
            stderr=subprocess.STDOUT,
        )
        return self

    def wait_until_ready(self):
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                if httpx.get(f"{self.url}/healthz", verify=False).status_code == 200:
                    return self
            except httpx.TransportError:
                pass
            time.sleep(0.05)
        raise AssertionError(f"The server did not start:\n{self.output}")

    def start(self):
        return self.launch().wait_until_ready()

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()

    @property
    def output(self):
        self._output.seek(0)
        return self._output.read()

    def __enter__(self):
        return self.start()

    def __exit__(self, failure, *details):
        if failure:
            time.sleep(0.3)  # The server logs an error just after it has answered with 500.
        self.kill()
        output = self.output
        self._output.close()
        assert "Traceback" not in output, output[-3000:]
