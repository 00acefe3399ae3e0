"""A file for a spreadsheet, in which what people typed stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from whist.tables.user_text import MONTH

CSV = "text/csv; charset=utf-8"
Cell = str | float | None
_READ_AS_A_VALUE = re.compile(rf"(true|false)$|{MONTH}[ ,./-]*\d", re.IGNORECASE)


def csv_file(rows: Iterable[Sequence[Cell]]) -> bytes:
    """With a byte order mark, without which Excel garbles any accent."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_kept, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _kept(cell: Cell) -> Cell:
    """An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date."""
    if isinstance(cell, str) and (not cell[:1].isalpha() or _READ_AS_A_VALUE.match(cell)):
        return f"'{cell}"
    return cell
