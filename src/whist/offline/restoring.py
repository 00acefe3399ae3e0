"""Adds a file of saved games to the shelf. No game, hand or try that is here is ever replaced.

The whole file is checked before anything is written. Each write leaves the shelf sound, so a
restore that is broken off is finished by doing it again.
"""

import json
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import groupby
from pathlib import Path

from whist.offline import codec, pads, records, reviews
from whist.offline.ledger import log_key, replayed
from whist.offline.request import Request
from whist.offline.saved_file import SavedFile, damaged, newer
from whist.offline.shelf import Shelf
from whist.pads.sheet import sheet
from whist.tables.records import Result, StoredHand
from whist.tables.refusal import Refusal
from whist.tables.table import Table

_KEY = re.compile(
    r"name|(hand|losses|result|seen|table|try)/[^/]+|(log|pad)/[^/]+/\d{8}|verdict/[^/]+/\d{3}"
)
_RECORDS: dict[str, type] = {
    "hand": StoredHand,
    "result": Result,
    "losses": reviews.StoredLosses,
    "try": records.StoredTry,
}
_ROWS_AT_ONCE = 200

Rows = dict[str, str]


@dataclass
class _Additions:
    """What the file has and the shelf lacks."""

    keys: set[str] = field(default_factory=set)
    """Those beside the logs."""
    logs: dict[str, tuple[int, Table]] = field(default_factory=dict)
    """For each table whose log goes further: how many rows are here, and how it then stands."""
    updated: dict[str, int] = field(default_factory=dict)
    parted: set[str] = field(default_factory=set)
    """Tables and pads that were played on in one way here, and in another there."""
    pads: dict[str, str | None] = field(default_factory=dict)
    """For each score pad that is new or goes further: the key of the one that it replaces."""

    def count(self, kind: str) -> int:
        return sum(_kind(key) == kind for key in self.keys)

    def listing(self, table_id: str) -> str | None:
        updated = self.updated.get(table_id, int(time.time()))
        return records.listing(self.logs[table_id][1], updated)


async def restore(shelf: Shelf, request: Request) -> dict[str, object]:
    saved = SavedFile(Path(request.body["path"]))
    while True:
        additions = await _compare(shelf, saved)
        # Another tab may have played a card meanwhile.
        if await _add(shelf, saved, additions):
            break
    return {
        "tables": sum(additions.listing(it) is not None for it in additions.logs),
        "hands": additions.count("hand"),
        "tries": additions.count("try"),
        "pads": len(additions.pads),
        "parted": len(additions.parted),
        "remembered": saved.remembered,
    }


def _kind(key: str) -> str:
    return key.partition("/")[0]


def _groups(saved: SavedFile) -> Iterator[tuple[str, Rows]]:
    """A log's rows under `log/TABLE`, and so a pad's and a hand's verdicts. Others are alone."""

    def name_of(row: tuple[str, str]) -> str:
        if not _KEY.fullmatch(row[0]):
            raise newer()
        return "/".join(row[0].split("/")[:2])

    return ((name, dict(rows)) for name, rows in groupby(saved.rows(), name_of))


async def _compare(shelf: Shelf, saved: SavedFile) -> _Additions:
    additions = _Additions()
    for name, rows in _groups(saved):
        kind, _, id = name.partition("/")
        if kind == "log":
            _compare_log(id, rows, await shelf.under(f"{name}/"), additions)
        elif kind == "pad":
            await _compare_pad(shelf, rows, additions)
        elif kind == "verdict":
            await _compare_verdicts(shelf, id, rows, additions)
        elif kind == "table":
            with _as_a_fault_of_the_file():
                updated = datetime.fromisoformat(json.loads(rows[name])["updated"])
                additions.updated[id] = int(updated.timestamp())
        elif await shelf.get(name) is None:
            if kind in _RECORDS:
                with _as_a_fault_of_the_file():
                    codec.decode(_RECORDS[kind], rows[name])
            additions.keys.add(name)
    return additions


def _compare_log(table_id: str, rows: Rows, own: list[str], additions: _Additions) -> None:
    if list(rows) != [log_key(table_id, at + 1) for at in range(len(rows))]:
        raise damaged()
    if any(mine != theirs for mine, theirs in zip(own, rows.values(), strict=False)):
        additions.parted.add(table_id)
    elif len(rows) > len(own):
        with _as_a_fault_of_the_file():
            table = replayed(Table.unopened(table_id), rows.values())
            additions.logs[table_id] = len(own), table


async def _compare_pad(shelf: Shelf, rows: Rows, additions: _Additions) -> None:
    with _as_a_fault_of_the_file():
        (theirs,) = (codec.decode(pads.StoredPad, row).pad for row in rows.values())
        sheet(theirs)
    if list(rows) != [pads.key_of(theirs)]:
        raise damaged()
    own = await pads.stored(shelf, theirs.id)
    if own is None:
        additions.pads[theirs.id] = None
    elif any(mine != other for mine, other in zip(own.entries, theirs.entries, strict=False)):
        additions.parted.add(theirs.id)
    elif len(theirs.entries) > len(own.entries) and theirs.version > own.version:
        additions.pads[theirs.id] = pads.key_of(own)


async def _compare_verdicts(shelf: Shelf, hand_id: str, rows: Rows, additions: _Additions) -> None:
    with _as_a_fault_of_the_file():
        keys = [reviews.key_of(hand_id, reviews.decode(row).index) for row in rows.values()]
    if keys != list(rows):
        raise damaged()
    own = await reviews.verdicts_on(shelf, hand_id)
    additions.keys |= rows.keys() - {reviews.key_of(hand_id, index) for index in own}


@contextmanager
def _as_a_fault_of_the_file() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        is_unknown = isinstance(error, Refusal) and error.code == codec.UNREADABLE
        raise (newer() if is_unknown else damaged()) from error


async def _add(shelf: Shelf, saved: SavedFile, additions: _Additions) -> bool:
    """False if the shelf has gained one of the rows."""
    batch: Rows = {}
    changed: dict[str, str | None] = {}
    for name, rows in _groups(saved):
        kind, _, id = name.partition("/")
        if kind == "log" and id in additions.logs:
            batch.update(list(rows.items())[additions.logs[id][0] :])
            changed |= {f"table/{id}": additions.listing(id), f"view/{id}": None}
        elif kind == "pad" and id in additions.pads:
            batch.update(rows)
            if replaced := additions.pads[id]:
                changed[replaced] = None
        else:
            for key in rows.keys() & additions.keys:
                batch[key] = _set_apart(kind, rows[key], additions.parted)
        if len(batch) >= _ROWS_AT_ONCE:
            if not await shelf.write(batch, changed):
                return False
            batch, changed = {}, {}
    return not batch or await shelf.write(batch, changed)


def _set_apart(kind: str, row: str, parted: set[str]) -> str:
    """Hands that were played elsewhere after a table had parted are no part of its games here."""
    if not parted or kind not in ("hand", "result"):
        return row
    record: StoredHand | Result = codec.decode(_RECORDS[kind], row)
    if record.table_id not in parted:
        return row
    return codec.encode(replace(record, table_id=f"{record.table_id}-elsewhere"))
