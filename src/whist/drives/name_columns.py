"""What the tabs, semicolons or commas of a pasted list may mean."""

import csv
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from whist.drives.name_text import (
    GIVEN_NAME,
    SURNAME,
    WHOLE_NAME,
    Piece,
    Reading,
    bare,
    could_be_a_name,
    names_a_column,
)

_MOST_PARTS_OF_A_NAME = 3
_MOST_COLUMNS_OFFERED = 6


@dataclass(frozen=True)
class _Row:
    line: int
    cells: list[str]

    @cached_property
    def names(self) -> list[str]:
        return list(filter(could_be_a_name, self.cells))

    @cached_property
    def is_header(self) -> bool:
        return len(self.cells) > 1 and any(map(names_a_column, self.cells))

    def at(self, columns: Sequence[int]) -> list[str]:
        cells = (self.cells[column] for column in columns if column < len(self.cells))
        return list(filter(could_be_a_name, cells))


def split_at(separator: str, pieces: list[Piece]) -> dict[str, Reading]:
    """Each way to read the rows, by the answer that chooses it."""
    if not any(separator in piece.text for piece in pieces):
        return {"each": Reading(pieces)}
    rows = [_Row(piece.line, _cells(piece.text, separator)) for piece in pieces]
    if columns := _headed_columns(rows):
        return {"headed": _reading(rows, lambda row: row.at(columns), joined=True)}
    readings = {"each": _reading(rows, lambda row: row.names)}
    body = [row for row in rows if row.names and not row.is_header]
    widest = max((len(row.names) for row in body), default=0)
    is_one_list = len(body) == 1 and (widest > 2 or separator == ";")
    if widest < 2 or is_one_list:
        return readings
    if widest <= _MOST_PARTS_OF_A_NAME:
        readings["joined"] = _reading(rows, lambda row: row.names, joined=True)
        readings["turned"] = _reading(rows, lambda row: row.names[1:] + row.names[:1], joined=True)
    filled = {at for row in body for at, cell in enumerate(row.cells) if could_be_a_name(cell)}
    for column in sorted(filled)[:_MOST_COLUMNS_OFFERED]:
        readings[f"column_{column + 1}"] = _only(rows, [column])
    if widest > 2:
        readings["first_two"] = _only(rows, sorted(filled)[:2])
    return readings


def _cells(text: str, separator: str) -> list[str]:
    if separator not in text:
        return [text.strip()]
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        # The quotes are not a spreadsheet's: "Bunny" Smith.
        cells = text.split(separator)
    return [bare(cell) if could_be_a_name(cell) else cell.strip() for cell in cells]


def _headed_columns(rows: list[_Row]) -> list[int]:
    """The columns that make up a name, if a header leaves no doubt of them."""
    header = next((row.cells for row in rows if row.is_header), [])
    width = max((at + 1 for at, cell in enumerate(header) if cell), default=0)
    if any(could_be_a_name(cell) for row in rows for cell in row.cells[width:]):
        return []
    given, surname, whole = (
        [at for at, cell in enumerate(header) if heading.fullmatch(cell)]
        for heading in (GIVEN_NAME, SURNAME, WHOLE_NAME)
    )
    if len(given) == len(surname) == 1 and not whole:
        return given + surname
    return whole if len(whole) == 1 and not given + surname else []


def _only(rows: list[_Row], columns: list[int]) -> Reading:
    return _reading(rows, lambda row: row.at(columns), joined=True)


def _reading(
    rows: list[_Row], wanted: Callable[[_Row], list[str]], joined: bool = False
) -> Reading:
    """A header is passed on whole, as the mark of where any title above it ends."""
    reading = Reading([])
    for row in rows:
        if row.is_header:
            reading.pieces.append(Piece(row.line, next(filter(names_a_column, row.cells))))
        elif names := wanted(row):
            names = [" ".join(names)] if joined else names
            reading.pieces.extend(Piece(row.line, name) for name in names)
        elif row.names:
            reading.left_out.append(" ".join(row.names))
    return reading
