"""Runs inside Pyodide, at build time. Compiling is most of a start, so it is done here, once.

Whatever the game imports becomes bytecode in place of its source. The rest of the standard library
and of NumPy stays as source, for the rare import that comes late.
"""

import importlib
import json
import pkgutil
import py_compile
import sys
from pathlib import Path

STAGE = Path("/stage")
STANDARD = "/lib/python314.zip/"


def compile_in_place(source: Path) -> None:
    name = source.relative_to(STAGE).as_posix()
    timeless = py_compile.PycInvalidationMode.UNCHECKED_HASH
    # The standard library does without its docstrings. Pyodide's own modules read theirs.
    optimize = 2 if name.startswith("python/") and "pyodide" not in name else 0
    py_compile.compile(str(source), f"{source}c", name, True, optimize, timeless)
    source.unlink()


def import_the_game() -> None:
    """This also fails the build if anything is lacking."""
    for module in pkgutil.iter_modules(importlib.import_module("whist.offline").__path__):
        importlib.import_module(f"whist.offline.{module.name}")
    importlib.import_module("cattrs.preconf.json")
    for name in (
        "whist.games.classic.players.hard.hinting",
        "whist.coach.grading",
        "numpy.random",
        "numpy.ma",
        "encodings.cp437",
    ):
        importlib.import_module(name)
    for variant in importlib.import_module("whist.games").GAMES.values():
        variant.player("hard")
        variant.simulator()


def write_fixed_answers() -> None:
    """Learn shows these before Python has started."""
    from whist.games import GAMES
    from whist.service.portable.listings import games_offered

    guides = {name: variant.guide() for name, variant in GAMES.items()}
    for name, answer in (("games", games_offered()), ("tips", guides)):
        (STAGE / f"{name}.json").write_text(json.dumps(answer, separators=(",", ":")))


def imported_sources() -> list[Path]:
    files = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    staged = (Path(name.replace(STANDARD, f"{STAGE}/python/")) for name in sorted(files))
    return [it for it in staged if it.suffix == ".py" and it.is_relative_to(STAGE) and it.exists()]


sys.dont_write_bytecode = True
sys.path += [f"{STAGE}/whist", f"{STAGE}/numpy"]
import_the_game()
write_fixed_answers()
for source in imported_sources():
    compile_in_place(source)
