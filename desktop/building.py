"""From the checkout to a zipped folder: the program, a few words, and the licences."""

import shutil
import stat
import subprocess
import sys
import tempfile
import zipfile
from importlib.metadata import distributions
from pathlib import Path

from desktop.contents import HERE, ICON, PROJECT, ROOT
from desktop.licences import licences

PLATFORMS = {"linux": "linux", "windows": "win32", "macos": "darwin"}
"""With what Python calls each."""


class BuildError(Exception):
    """Its message is for whoever runs the build."""


def build(platform: str) -> Path:
    _check_can_build(platform)
    download = ROOT / f"dist/Whist-{platform}.zip"
    download.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=download.parent) as scratch:
        folder = _freeze(Path(scratch))
        _add_papers(folder, platform)
        _zip(folder).replace(download)
    return download


def _check_can_build(platform: str) -> None:
    if PLATFORMS[platform] != sys.platform:
        raise BuildError(
            f"The one for {platform} can be built only on {platform}. "
            "docs/programmers/downloads.md says how to get it without such a computer."
        )
    needed = (PROJECT, "endplay", "pyinstaller")
    if missing := [name for name in needed if not any(distributions(name=name))]:
        raise BuildError(
            f"This Python has no {' or '.join(missing)}. "
            f"Run: uv run --group desktop python -m desktop {platform}"
        )


def _freeze(scratch: Path) -> Path:
    places = ("--workpath", scratch / "work", "--distpath", scratch / "made")
    command = (sys.executable, "-m", "PyInstaller", HERE / "whist.spec")
    _run("PyInstaller", *command, *places)
    if sys.platform == "darwin":
        (scratch / "Whist").mkdir()
        return (scratch / "made/Whist.app").rename(scratch / "Whist/Whist.app").parent
    if sys.platform == "linux":
        _strip(scratch / "made/Whist")
    return scratch / "made/Whist"


def _strip(folder: Path) -> None:
    """What only a debugger reads is a quarter of the download. NumPy would not load afterwards."""
    libraries = set(folder.rglob("*.so*")) - set(folder.glob("*/numpy*/**/*"))
    _run("strip", "strip", "--strip-debug", *libraries)


def _run(name: str, *command: str | Path) -> None:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"{name} failed:\n{done.stderr[-2000:]}")


def _add_papers(folder: Path, platform: str) -> None:
    parts = (HERE / f"read_me/{name}.txt" for name in (platform, "all"))
    read_me = "\n".join(part.read_text(encoding="utf-8") for part in parts)
    (folder / "Read me.txt").write_text(read_me, encoding="utf-8")
    (folder / "Licences.txt").write_text(licences(), encoding="utf-8")
    if platform == "linux":  # Where a program cannot hold its own icon.
        shutil.copy(ICON, folder / "icon.png")


def _zip(folder: Path) -> Path:
    """Links stay links, or a Mac would find the application's signature broken."""
    archive = folder.with_suffix(".zip")
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packing:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                link = zipfile.ZipInfo(name)
                link.external_attr = (stat.S_IFLNK | 0o755) << 16
                packing.writestr(link, str(path.readlink()))
            else:
                packing.write(path, name)
    return archive
