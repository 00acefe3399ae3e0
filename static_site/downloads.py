"""Other people's parts of the runtime, fetched by npm and pip, and held to their hashes."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent
CACHE = ROOT / "dist/cache"

PYODIDE = "314.0.8"
_PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_FOR_PYODIDE = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")


class BuildError(Exception):
    """Its message is for whoever runs the build."""


def run(program: str, *arguments: str | Path) -> None:
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"It needs {program}, which is not installed.")
    done = subprocess.run([found, *arguments], capture_output=True, text=True)
    if done.returncode:
        raise BuildError(f"{Path(program).name} failed:\n{done.stderr[-2000:]}")


def pyodide(folder: Path) -> Path:
    """Its npm package."""
    run("npm", "pack", f"pyodide@{PYODIDE}", "--prefer-offline", "--pack-destination", folder)
    package = folder / f"pyodide-{PYODIDE}.tgz"
    if hashlib.sha256(package.read_bytes()).hexdigest() != _PYODIDE_SHA256:
        raise BuildError(f"The download of Pyodide {PYODIDE} is not the one that was pinned.")
    return package


def wheels(folder: Path) -> list[Path]:
    pinned = ("--require-hashes", "--requirement", HERE / "wheels.lock", "--only-binary", ":all:")
    run(sys.executable, "-m", "pip", "download", "--no-deps", *pinned, *_FOR_PYODIDE, "-d", folder)
    return sorted(folder.glob("*.whl"))
