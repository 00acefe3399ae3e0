"""Programs that some tests need."""

import os
import shutil
from pathlib import Path

import pytest


def needs(program, package, *folders):
    """A program's path. Without it the test is skipped, except in CI, where it fails."""
    path = shutil.which(program, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"This test needs {program}: apt-get install {package}")
    return Path(path)
