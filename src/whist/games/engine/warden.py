"""Ends the engines with the process that started them, even if it is killed and they are stuck.

This file is also the warden's own program, so it imports nothing of ours.
"""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from threading import Lock

GRACE_SECONDS = 0.5
"""What an engine has to end by itself, once its input is closed."""
ARGUMENTS = ["-I", "-S", __file__]
"""For Python. A download has no Python but its own program, which knows the warden by these."""


class Warden:
    def __init__(self) -> None:
        self._lock = Lock()
        self._process = subprocess.Popen(
            [sys.executable, *ARGUMENTS],
            stdin=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
        )

    def watch(self, pid: int) -> None:
        if not self._tell(pid):
            end(pid)

    def forget(self, pid: int) -> None:
        self._tell(-pid)

    def close(self) -> None:
        """Whatever it still watches is ended, and so is whatever it is given later."""
        with self._lock:
            self._process.communicate()

    def _tell(self, number: int) -> bool:
        with self._lock:
            pipe = self._process.stdin
            if pipe is None or pipe.closed:
                return False
            with suppress(OSError):
                pipe.write(b"%d\n" % number)
            return True


def end(pid: int) -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            os.kill(pid, signal.SIGTERM)
        else:
            os.killpg(pid, signal.SIGKILL)


def keep_watch() -> None:
    """The pipe closes when that process goes, however it goes."""
    # On Windows, Ctrl+C reaches every process of the console, whatever its session.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    watched = set()
    for number in map(int, sys.stdin):
        if number > 0:
            watched.add(number)
        else:
            watched.discard(-number)
    if watched:
        time.sleep(GRACE_SECONDS)
    for pid in watched:
        end(pid)


if __name__ == "__main__":
    keep_watch()
