"""What goes into a download, where PyInstaller would not find it or would take too much."""

import re
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent
SOURCE = ROOT / "src"
ICON = SOURCE / "whist/page/icons/512.png"
PROJECT = "whist-table"

Copy = tuple[str, str]
"""A file, and the folder of the download that it goes to."""

_NOT_SERVED = ("whist/env/", "whist/offline/", "whist/page/offline/")
_UNUSED = ("_bz2", "_lzma", "_uuid", "curses", "pydoc_data", "readline", "tkinter")
"""Parts of Python that mostly bring a library of their own, and its licence."""
_ON_EVERY_COMPUTER = re.compile(r"libstdc\+\+\.|libgcc_s\.|ucrtbase\.|api-ms-win-", re.IGNORECASE)
"""The builder's copies might ask for a newer system than the player's."""


def libraries() -> list[Distribution]:
    """All that the game requires, and the solver without what it requires, which is never used."""
    from packaging.requirements import Requirement  # It comes with PyInstaller.

    found, seen, wanted = {}, set(), [(PROJECT, "")]
    while wanted:
        seen.add(asked := wanted.pop())
        library = distribution(asked[0])
        found[library.name] = library
        for need in map(Requirement, library.requires or ()):
            if need.marker is None or need.marker.evaluate({"extra": asked[1]}):
                wanted += {(need.name, extra) for extra in ("", *need.extras)} - seen
    found["endplay"] = distribution("endplay")
    return [found[name] for name in sorted(found, key=str.lower) if name != PROJECT]


def modules() -> list[str]:
    """Many are imported by name, or only by a worker. The last is for the solver."""
    paths = (path.relative_to(SOURCE).with_suffix("") for path in _own() if path.suffix == ".py")
    return [*(".".join(path.parts).removesuffix(".__init__") for path in paths), "ctypes.util"]


def modules_left_out() -> list[str]:
    """Libraries take up whatever else is installed, so each builder's download would differ."""
    wanted = {PROJECT, *(library.name for library in libraries())} - {"endplay"}
    owners = packages_distributions()
    return [*_UNUSED, *(module for module in owners if wanted.isdisjoint(owners[module]))]


def data() -> Iterator[Copy]:
    """Alembic reads the migrations as files, and the game reads the solver's bindings as one."""
    for path in _own():
        if path.suffix != ".py" or path.is_relative_to(SOURCE / "whist/store/migrations"):
            yield str(path), str(path.parent.relative_to(SOURCE))
    yield from _of_the_solver("__init__.py", "_dds/__init__.py")
    project = distribution(PROJECT)
    for file in project.files or ():
        if file.name == "METADATA":  # The others name the builder's folders.
            yield str(file.locate()), str(file.parent)


def binaries() -> Iterator[Copy]:
    return _of_the_solver("_dds/*dds.*")


def is_needed(name: str) -> bool:
    return not _ON_EVERY_COMPUTER.match(name)


def _own() -> Iterator[Path]:
    for path in sorted((SOURCE / "whist").rglob("*")):
        is_served = not path.relative_to(SOURCE).as_posix().startswith(_NOT_SERVED)
        if is_served and path.is_file() and path.suffix not in (".pyc", ".ts"):
            yield path


def _of_the_solver(*patterns: str) -> Iterator[Copy]:
    package = Path(str(distribution("endplay").locate_file("endplay")))
    for pattern in patterns:
        for path in package.glob(pattern):
            yield str(path), str(path.parent.relative_to(package.parent))
