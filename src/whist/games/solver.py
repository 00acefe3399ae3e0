"""Perfect play with all cards seen, for a game that has a solver."""

import sys
from collections.abc import Mapping
from typing import Protocol

from whist.games.hand import Hand
from whist.games.moves import Move
from whist.rules import WhistError

_PYTHON_WITHOUT_WHEELS = (3, 14)


class NoSolver(WhistError):
    """The solver is not installed, or does not work. The message says how to put that right."""

    @classmethod
    def absent(cls) -> "NoSolver":
        cure = 'run `pip install ".[solver]"` in Whist\'s folder'
        if sys.version_info >= _PYTHON_WITHOUT_WHEELS:
            cure = "run Whist with `uv run whist`, which picks a Python that it is made for"
        return cls(f"The double-dummy solver is not installed. To get it, {cure}.")

    @classmethod
    def broken(cls) -> "NoSolver":
        cure = "run `pip install --force-reinstall --no-deps endplay`"
        if sys.platform == "win32":
            cure = "install Microsoft's latest Visual C++ Redistributable for x64, which it needs"
        return cls(f"The double-dummy solver is installed, but does not start. To mend it, {cure}.")


class Solver(Protocol):
    """Either may raise `NoSolver`, and may take minutes over a freak deal."""

    def chart(self, hand: Hand) -> list[int]:
        """The first side's tricks in all, before the first move and after each one."""

    def values(self, hand: Hand) -> Mapping[Move, int]:
        """For each legal move, the tricks that its maker's side then takes in all."""
