"""A computer on which plain `whist` can be run: its own data folder, port and browser."""

import os
import subprocess
import sys
from contextlib import suppress
from itertools import count

import psutil

from tests.support.client import eventually
from tests.support.console import OWN_CONSOLE
from tests.support.server import free_port

# It notes the address that it is to open, and the search paths that it is given.
_BROWSER = "browser", '#!/bin/sh\ncd "${0%/*}"\n(echo "$1"; env | grep PATH=) >new\nmv new opened\n'
if sys.platform == "win32":
    _BROWSER = "browser.bat", '@cd /d "%~dp0"\n@>new echo %*\n@>>new set PATH\n@ren new opened\n'


class Computer:
    """Whatever is started on it and is still running at the end is killed."""

    def __init__(self, folder, command):
        self._folder, self.command = folder, command
        self._numbers, self._started = count(), []
        self.home = folder / "Zoë’s home, Łódź"
        self.home.mkdir()
        self.database = self.home / "whist/whist.db"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        browser = folder / _BROWSER[0]
        browser.write_text(_BROWSER[1])
        browser.chmod(0o755)
        self.environment = {
            **{name: it for name, it in os.environ.items() if not name.startswith("WHIST_")},
            **dict.fromkeys(("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(self.home)),
            "WHIST_LISTEN_PORT": str(self.port),
            "BROWSER": str(browser),
        }

    def start(self, *arguments):
        """The process, with its `output` as a file."""
        output = self._folder / f"output {next(self._numbers)}"
        with output.open("w") as file:
            process = subprocess.Popen(
                [*self.command, *map(str, arguments)],
                cwd=self.home,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                **OWN_CONSOLE,
            )
        process.output = output
        self._started.append(process)
        return process

    def run(self, *arguments, status=0):
        process = self.start(*arguments)
        assert process.wait(300) == status, said_by(process)
        return said_by(process)

    def opened(self):
        """The next address that the browser is asked for, and its search paths."""
        note = self._folder / "opened"
        eventually(note.exists, 90)
        address, _, paths = note.read_text(errors="replace").partition("\n")
        note.unlink()
        return address.strip(), paths

    def forget_its_games(self):
        for file in self.database.parent.glob("*"):
            file.unlink()

    def __enter__(self):
        return self

    def __exit__(self, failure, *details):
        for process in self._started:
            process.kill()
            process.wait()
            if failure:
                print(ascii(process.args), ascii(said_by(process)).replace(r"\n", "\n"), sep="\n")
        for process in self._started:
            assert failure or "Traceback" not in said_by(process), said_by(process)


def said_by(process):
    return process.output.read_text(errors="replace")


def family_of(process):
    """All that it has started."""
    return psutil.Process(process.pid).children(recursive=True)


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
