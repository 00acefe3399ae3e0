"""The `whist` command, forked from a process that has imported it: a second less for each start."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

# Windows cannot fork, so there each command starts from nothing.
FORKS = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
FORKS.set_forkserver_preload(["tests.support.preloaded"])


class Fork:
    """As much of `subprocess.Popen` as the tests use. `prepare` runs first, in the new process."""

    def __init__(self, arguments, stdout, stderr, prepare=None):
        words = [str(argument) for argument in arguments]
        self._process = FORKS.Process(target=_whist, args=(words, stdout, stderr, prepare))
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self.poll()


def run_forked(*arguments, prepare=None):
    """Like `run_whist`, where the test needs no input, environment or interpreter of its own."""
    with tempfile.TemporaryDirectory() as folder:
        outputs = Path(folder, "stdout"), Path(folder, "stderr")
        fork = Fork(arguments, *outputs, prepare)
        if (status := fork.wait(60)) is None:
            fork.kill()
            raise subprocess.TimeoutExpired(arguments, 60)
        return subprocess.CompletedProcess(arguments, status, *map(Path.read_text, outputs))


def set_environment(**variables):
    """For `prepare`."""
    os.environ.update(variables)


def _whist(arguments, stdout, stderr, prepare):
    from whist.cli import main

    for descriptor, path in ((1, stdout), (2, stderr)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT), descriptor)
    if sys.platform == "win32":  # There, Python writes to a console by its handle.
        sys.stdout, sys.stderr = (os.fdopen(it, "w", buffering=1) for it in (1, 2))
    if prepare:
        prepare()
    sys.argv = ["whist", *arguments]
    main()
