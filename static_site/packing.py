"""The runtime: Pyodide, the game's Python and its libraries, as a few compressed packs."""

import gzip
import hashlib
import io
import json
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path

from static_site import downloads
from static_site.downloads import CACHE, HERE, PYODIDE, ROOT

SOURCE = ROOT / "src/whist"
WEIGHTS = "*/weights.npz"

_OF_THE_SERVER = (
    *("page/*", "web/*", "cli/*", "env/*", "drives/*", "store/*"),
    *("*/arena/*", "*__pycache__*"),
)
_OF_THE_STORE = ("store/__init__.py", "store/errors.py")
_ONLY_FOR_DEVELOPING = (
    *("*/tests/*", "*.pyi", "*.pxd", "*.h", "*.a"),
    *("numpy/f2py/*", "numpy/testing/*", "numpy/random/_examples/*"),
)
_NO_GAME_NEEDS = (
    *("_pyrepl/*", "pydoc*", "unittest/*", "doctest.py", "pdb.py", "multiprocessing/*"),
    *("xml/*", "xmlrpc/*", "email/*", "html/*", "http/*", "wsgiref/*", "sqlite3/*", "dbm/*"),
    *("imaplib.py", "smtplib.py", "mailbox.py", "optparse.py", "pickletools.py", "_pydecimal.py"),
    *("argparse.py", "bdb.py", "configparser.py", "ftplib.py", "_pyio.py", "_pydatetime.py"),
    *("encodings/cp*", "encodings/mac_*", "encodings/iso*"),
)


def runtime() -> Path:
    """A folder of all that the runtime adds to the page, made again only if it would differ."""
    sources = [*_game_files(), *(it for it in sorted(HERE.iterdir()) if it.is_file())]
    inputs = {it.relative_to(ROOT).as_posix(): it.read_bytes() for it in sources}
    made = CACHE / f"runtime-{digest(inputs)}"
    if not made.exists():
        shutil.rmtree(CACHE, ignore_errors=True)
        CACHE.mkdir(parents=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            _make(Path(scratch)).rename(made)
    return made


def packed(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


def digest(files: dict[str, bytes]) -> str:
    each = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    return hashlib.sha256(json.dumps(each, sort_keys=True).encode()).hexdigest()[:12]


def files_in(folder: Path, without: Iterable[str] = ()) -> dict[str, bytes]:
    found = {it.relative_to(folder).as_posix(): it for it in sorted(folder.rglob("*"))}
    wanted = (name for name in found if found[name].is_file() and not _fits(name, without))
    return {name: found[name].read_bytes() for name in wanted}


def _fits(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)


def _game_files() -> list[Path]:
    return [SOURCE / name for name in (*files_in(SOURCE, _OF_THE_SERVER), *_OF_THE_STORE)]


def _make(stage: Path) -> Path:
    _unpack(stage)
    downloads.run("node", HERE / "compile.mjs", stage)
    package, made = stage / "package", stage / "made"
    python, game = files_in(stage / "python"), files_in(stage / "whist")
    packs = {
        "loader": (package / "pyodide.mjs").read_bytes(),
        "emscripten": (package / "pyodide.asm.mjs").read_bytes(),
        "wasm": (package / "pyodide.asm.wasm").read_bytes(),
        "python": _zip({name: it for name, it in python.items() if _may_be_needed(name)}),
        "whist": _zip(files_in(stage / "whist", ["*.dist-info/*", "whist/service/*.py", WEIGHTS])),
        "numpy": _zip(files_in(stage / "numpy", ["*.dist-info/*"])),
        "weights": _zip({name: it for name, it in game.items() if fnmatch(name, WEIGHTS)}),
    }
    made.mkdir()
    for name, content in packs.items():
        (made / f"{name}.pack").write_bytes(packed(content))
    for name in ("games.json", "tips.json"):
        shutil.copy(stage / name, made)
    lock = json.loads((package / "pyodide-lock.json").read_bytes())
    (made / "lock.json").write_text(json.dumps({**lock, "packages": {}}))
    (made / "licences.txt").write_text(_licences(stage), encoding="utf-8")
    return made


def _may_be_needed(name: str) -> bool:
    return name.endswith(".pyc") or not _fits(name, _NO_GAME_NEEDS)


def _unpack(stage: Path) -> None:
    with tarfile.open(downloads.pyodide(stage)) as package:
        package.extractall(stage, filter="data")
    with zipfile.ZipFile(stage / "package/python_stdlib.zip") as standard:
        standard.extractall(stage / "python")
    for path in downloads.wheels(stage):
        with zipfile.ZipFile(path) as wheel:
            wanted = [it for it in wheel.namelist() if not _fits(it, _ONLY_FOR_DEVELOPING)]
            wheel.extractall(stage / ("numpy" if "numpy" in path.name else "whist"), wanted)
    for path in _game_files():
        copy = stage / "whist" / path.relative_to(SOURCE.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)


def _zip(files: dict[str, bytes]) -> bytes:
    """Undated, so that the same files make the same pack; and plain, as gzip does better whole."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packing:
        for name, content in files.items():
            packing.writestr(zipfile.ZipInfo(name), content)
    return archive.getvalue()


def _licences(stage: Path) -> str:
    texts = {f"Pyodide {PYODIDE}, and the Python in it": HERE / "runtime.LICENSE"}
    for path in sorted(stage.glob("*/*.dist-info/licenses/**/*")):
        if path.is_file():
            texts["/".join(path.relative_to(stage).parts[1:])] = path
    return "".join(licence(title, path) for title, path in texts.items())


def page_licences() -> dict[str, Path]:
    """Whist's own, and those of what its page holds, by title."""
    page = SOURCE / "page"
    others = {it.relative_to(page).as_posix(): it for it in sorted(page.rglob("*LICENSE"))}
    return {"Whist": ROOT / "LICENSE", **others}


def licence(title: str, path: Path) -> str:
    return f"{title}\n{'=' * len(title)}\n\n{path.read_text(encoding='utf-8').strip()}\n\n\n"
