"""Other people's parts of the runtime, fetched by npm and pip, and held to their hashes."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent
CACHE = ROOT / "dist/cache"

PYODIDE = "314.0.8"
_PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_FOR_PYODIDE = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")


class BuildError(Exception):
    """Its message is for whoever runs the build."""


def run(program: str, *arguments: str | Path) -> str:
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"It needs {program}, which is not installed.")
    done = subprocess.run(
        [found, *arguments], capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise BuildError(f"{Path(program).name} failed:\n{done.stderr[-2000:]}")
    return done.stdout


def pyodide(folder: Path) -> Path:
    """Its npm package."""
    run("npm", "pack", f"pyodide@{PYODIDE}", "--prefer-offline", "--pack-destination", folder)
    package = folder / f"pyodide-{PYODIDE}.tgz"
    if hashlib.sha256(package.read_bytes()).hexdigest() != _PYODIDE_SHA256:
        raise BuildError(f"The download of Pyodide {PYODIDE} is not the one that was pinned.")
    return package


def esbuild() -> Path:
    """The folder that it is installed under."""
    lock = (HERE / "package-lock.json").read_bytes()
    folder = CACHE / f"esbuild-{hashlib.sha256(lock).hexdigest()[:12]}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            made = Path(scratch, "made")
            made.mkdir()
            for name in ("package.json", "package-lock.json"):
                shutil.copy(HERE / name, made)
            run("npm", "ci", "--prefix", made, "--prefer-offline", "--ignore-scripts", "--no-audit")
            made.rename(folder)
    return folder


def wheels(folder: Path) -> list[Path]:
    pinned = ("--require-hashes", "--requirement", HERE / "wheels.lock", "--only-binary", ":all:")
    run(sys.executable, "-m", "pip", "download", "--no-deps", *pinned, *_FOR_PYODIDE, "-d", folder)
    return sorted(folder.glob("*.whl"))
