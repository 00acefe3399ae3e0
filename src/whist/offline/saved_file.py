"""Reads what `page/offline/saved-file.js` writes. See docs/programmers/static-edition.md."""

import gzip
import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from whist.tables.refusal import Invalid

FORMAT = "whist saved games"
VERSION = 1

_LONGEST_LINE = 1_000_000
_MOST_UNPACKED = 300
"""Times the file's size. A real one holds about ten times."""


def wrong() -> Invalid:
    return Invalid(
        "wrong_file", "This is not a file of saved games. Choose one whose name ends in .whist."
    )


def damaged() -> Invalid:
    return Invalid("damaged_file", "This file is damaged. Please save the games again.")


def newer() -> Invalid:
    return Invalid(
        "newer_file",
        "This file was saved by a newer version of Whist. "
        "Go to the home page while online, take the update, and try again.",
    )


class SavedFile:
    """One that is whole, and of a version that this release reads. It is never all in memory."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            heading = self._heading()
            self._check_whole()
        except EOFError:
            raise Invalid(
                "cut_off_file", "This file is cut off. Please copy it again, or save a new one."
            ) from None
        except (gzip.BadGzipFile, zlib.error):
            raise damaged() from None
        self.remembered: dict[str, object] = heading["remembered"]
        """What the page had in `localStorage`."""

    def rows(self) -> Iterator[tuple[str, str]]:
        """The shelf's keys and their text, in the order of the keys."""
        last = ""
        with gzip.open(self._path) as lines:
            lines.readline()
            while line := lines.readline(_LONGEST_LINE):
                match _parsed(line):
                    case [str(key), str(text)] if key > last:
                        yield key, text
                        last = key
                    case _:
                        raise damaged()

    def _heading(self) -> dict[str, Any]:
        if not self._path.stat().st_size:
            raise Invalid("empty_file", "This file is empty. Please save the games again.")
        try:
            with gzip.open(self._path) as lines:
                heading = _parsed(lines.readline(_LONGEST_LINE))
        except gzip.BadGzipFile:
            raise wrong() from None
        if not isinstance(heading, dict) or heading.get("format") != FORMAT:
            raise wrong()
        match heading:
            case {"version": int(version)} if version > VERSION:
                raise newer()
            case {"version": 1, "remembered": dict()}:
                return heading
        raise damaged()

    def _check_whole(self) -> None:
        """Gzip's checksum is at the end."""
        most = _LONGEST_LINE + _MOST_UNPACKED * self._path.stat().st_size
        with gzip.open(self._path) as unpacked:
            while unpacked.read(_LONGEST_LINE):
                if unpacked.tell() > most:
                    raise damaged()


def _parsed(line: bytes) -> object:
    """None unless it is JSON, which has no NaN."""
    try:
        return json.loads(line, parse_constant=int)
    except (ValueError, RecursionError):
        return None
