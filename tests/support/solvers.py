"""The ways in which the solver can fail, for a command or a server and for its workers."""

import sys
from functools import partial

FAULTS = {
    "will not load": "raise RuntimeError('Unable to load the dds library')",
    "lacks a library": "raise OSError('The specified module could not be found')",
    "crashes": "import os; os._exit(1)",
}


def spoilt_solver(folder, fault="will not load"):
    """What a fork must run to find this endplay first. Its workers inherit its path."""
    bindings = folder / "endplay" / "_dds"
    bindings.mkdir(parents=True)
    (bindings.parent / "__init__.py").write_text("")
    (bindings / "__init__.py").write_text(FAULTS[fault])
    return partial(_look_first_in, str(folder))


def _look_first_in(folder):
    sys.path.insert(0, folder)
