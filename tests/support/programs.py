"""Programs that some tests need."""

import os
import shutil
from pathlib import Path

import pytest


def needs(program, package, *folders):
    """A program's path. Without it the test is skipped, except in CI, where it fails.

    `program` is a name, or a tuple of names of which any will do, the best first.
    """
    names = (program,) if isinstance(program, str) else program
    places = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
    path = next(filter(None, (shutil.which(name, path=places) for name in names)), None)
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"This test needs {names[0]}: apt-get install {package}")
    return Path(path)
