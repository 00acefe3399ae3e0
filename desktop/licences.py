"""The licence of everything in a download, as one text."""

import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution
from pathlib import Path

from desktop.contents import HERE, libraries
from static_site.packing import licence, page_licences

_LICENCE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE)")


def licences() -> str:
    files = {
        **page_licences(),
        "What comes with Python and the libraries": HERE / "runtime.LICENSE",
        f"Python {sys.version.split()[0]}": _of_python(),
        **{title: path for library in libraries() for title, path in _of_library(library)},
    }
    return "".join(licence(title, path) for title, path in files.items())


def _of_python() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    raise FileNotFoundError("This Python does not have its licence with it.")


def _of_library(library: Distribution) -> Iterator[tuple[str, Path]]:
    files = [file for file in library.files or () if _LICENCE.search(file.as_posix())]
    if not files:
        raise FileNotFoundError(f"{library.name} does not have its licence with it.")
    for file in files:
        name = "/".join(file.parts[1:]).removeprefix("licenses/")
        yield f"{library.name} {library.version}: {name}", Path(file.locate())
