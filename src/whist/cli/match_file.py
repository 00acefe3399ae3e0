"""`whist match --pbn`: a match's hands in a file, and the deals that are most worth a review."""

import errno
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from itertools import count
from pathlib import Path

from whist.bots.arena import PlayedDeal, PlayerFailed
from whist.cli.failure import CommandFailed
from whist.coach.pbn import MAX_BYTES, MAX_RECORDS, PbnRecord, write_pbn
from whist.games.arena.entrants import as_pair, is_built_in
from whist.games.classic import VARIANT
from whist.rules import SEATS

_LISTED = 5
"""How many of A's losses the report lists, and how many of its wins."""


@dataclass(frozen=True, slots=True)
class SavedHand:
    file: str
    record: int
    side: str
    """Where A sat."""
    tricks: int
    review: str
    """The command that reviews A's cards."""


@dataclass(frozen=True, slots=True)
class Swing:
    deal: str
    swing: int
    """The tricks that A took, less those that B took with the same cards."""
    hands: tuple[SavedHand, ...]


class MatchFile:
    def __init__(self, path: Path, a: str, b: str) -> None:
        check_writable(path)
        self._path, self._day = path, date.today()
        (a1, a2), (b1, b2) = (map(str, as_pair(VARIANT, side)) for side in (a, b))
        self._seatings = (a1, b1, a2, b2), (b1, a1, b2, a2)
        # Of two different partners, the author's own engine is the one to look at.
        self._judged = "NE" if is_built_in(VARIANT, a2) and not is_built_in(VARIANT, a1) else "SW"
        self._deals: list[PlayedDeal] = []
        self._places: dict[int, tuple[Path, int]] = {}
        """The file and the number of each deal's first record."""
        self.files: list[str] = []

    def add(self, played: PlayedDeal) -> None:
        self._deals.append(played)

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Around a match. One that stops early keeps its hands, but replaces no file."""
        try:
            yield
        except PlayerFailed as failure:
            raise CommandFailed(f"{failure} {self._save_so_far()}") from None
        except KeyboardInterrupt:
            print(f"whist: {self._save_so_far()}", file=sys.stderr)
            raise
        self._save(self._path)

    def _save_so_far(self) -> str:
        if not self._deals:
            return "No hand was played, so none is saved."
        path = free_name(self._path)
        try:
            self._save(path)
        except CommandFailed as error:
            return str(error)
        kept = "" if path == self._path else f", and {self._path} is as it was"
        words = f"The hands so far are in {', '.join(self.files)}{kept}."
        for played in self._deals:
            if played.tricks is None:
                file, first = self._places[played.index]
                words += f" It stopped in record {first + len(played.plays) - 1} of {file}."
        return words

    def _save(self, path: Path) -> None:
        """More than our reader takes from one file go on in further ones."""
        self._deals.sort(key=lambda played: played.index)
        batch: list[PbnRecord] = []
        size = 0
        for played in self._deals:
            records = self._records(played)
            # The header that is counted with each deal makes up for longer board numbers.
            more = len(write_pbn(records).replace("\n", os.linesep).encode())
            if size + more > MAX_BYTES or len(batch) + len(records) > MAX_RECORDS:
                self._write(path, batch)
                path, batch, size = free_name(self._path), [], 0
            self._places[played.index] = path, len(batch) + 1
            batch += records
            size += more
        self._write(path, batch)

    def _write(self, path: Path, records: list[PbnRecord]) -> None:
        save(path, write_pbn(records))
        self.files.append(str(path))

    def _records(self, played: PlayedDeal) -> list[PbnRecord]:
        return [
            PbnRecord.of(
                hand,
                names=dict(zip(SEATS, names, strict=True)),
                day=self._day,
                deal_number=played.number,
                event=f"Whist match, deal {played.index + 1}",
            )
            for hand, names in zip(played.hands, self._seatings, strict=False)
        ]

    def swings(self) -> list[Swing]:
        """A's widest losses, and then its widest wins."""
        widest = sorted(self._deals, key=lambda played: -abs(_swing(played)))
        lost = [played for played in widest if _swing(played) < 0]
        won = [played for played in widest if _swing(played) > 0]
        return [
            Swing(str(played.number), _swing(played), tuple(self._saved(played)))
            for played in (*lost[:_LISTED], *won[:_LISTED])
        ]

    def _saved(self, played: PlayedDeal) -> Iterator[SavedHand]:
        path, first = self._places[played.index]
        for place, (hand, side) in enumerate(zip(played.hands, ("NS", "EW"), strict=True)):
            command = _review_command(path, first + place, self._judged[place])
            yield SavedHand(
                str(path), first + place, side, hand.tricks_won.as_dict()[side], command
            )

    def report(self) -> Iterator[str]:
        yield f"The {2 * len(self._deals):,} hands are in {', '.join(self.files)}."
        swings = self.swings()
        if not swings:
            yield "No deal swung: with the same cards, both sides took the same tricks."
        for verb, sign in (("lost", -1), ("gained", 1)):
            if listed := [it for it in swings if it.swing * sign > 0]:
                yield f"\nWhere A {verb} most, against B with the same cards:"
                for swing in listed:
                    yield from _lines(swing)
        if swings:
            partners = "S or W" if self._judged == "NE" else "N or E"
            yield f"\nA review judges one seat. For its partner: --seat {partners}."


def _swing(played: PlayedDeal) -> int:
    return 0 if played.tricks is None else played.tricks - 13


def _lines(swing: Swing) -> Iterator[str]:
    ns, ew = (hand.tricks for hand in swing.hands)
    yield f"{swing.swing:+3d}  A took {ns} as N-S and {ew} as E-W, in deal {swing.deal}"
    yield from (f"     {hand.review}" for hand in swing.hands)


def _review_command(path: Path, record: int, seat: str) -> str:
    file = f"./{path}" if str(path).startswith("-") else str(path)
    words = ["whist", "review", file, "--record", str(record), "--seat", seat]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


# Writing a file at the end of long work, without putting any other at risk.


def check_writable(path: Path) -> None:
    """Touches nothing that is there."""
    try:
        target = path.resolve()
        if str(path) == "-" or (target.exists() and not target.is_file()):
            raise CommandFailed(f"Cannot write {path}: it is not an ordinary file.")
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        # Windows objects to a name only when a file is given it.
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            Path(folder, target.name).touch()
    except (OSError, RuntimeError) as error:
        raise _cannot_write(path, error) from None


def save(path: Path, text: str) -> None:
    """The file is replaced whole, or not at all."""
    target = path.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.write_text(text, encoding="utf-8")
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise _cannot_write(path, error) from None


def free_name(path: Path) -> Path:
    """The first of `hands.pbn`, `hands-2.pbn`, `hands-3.pbn` and so on that is not taken."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(it for it in numbered if not os.path.lexists(it)) if path.exists() else path


def _cannot_write(path: Path, error: Exception) -> CommandFailed:
    return CommandFailed(f"Cannot write {path}: {getattr(error, 'strerror', None) or error}.")
