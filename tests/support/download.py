"""A built download, unpacked on a computer that has no Python."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.launching import Computer

_PROGRAM = {"linux": "Whist", "win32": "Whist.exe", "darwin": "Whist.app/Contents/MacOS/Whist"}


@contextmanager
def unpacked(download):
    """The computer, and the download's folder on it."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        place = Path(scratch).resolve() / "Téléchargements de Łucja"
        if sys.platform == "win32":
            shutil.unpack_archive(download, place)
        else:  # Python's would lose the links, and the right to run the program.
            subprocess.run(["unzip", "-q", download, "-d", place], check=True)
        folder = place / "Whist"
        with Computer(place.parent, [folder / _PROGRAM[sys.platform]]) as computer:
            computer.environment["PATH"] = _system_folders()
            for name in ("PYTHONPATH", "WINEPATH"):
                computer.environment.pop(name, None)
            yield computer, folder


def _system_folders():
    return rf"{os.environ['SYSTEMROOT']}\system32" if sys.platform == "win32" else os.defpath
