"""A drive's results and a season's, as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from whist.drives.season import SeasonStanding
from whist.drives.shapes import ScoreCard

_Cell = str | float | None
_MONTH = (
    "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?)"
)
_READ_AS_A_VALUE = re.compile(rf"(true|false)$|{_MONTH}[ ,./-]*\d", re.IGNORECASE)


def results_csv(cards: Sequence[ScoreCard], duplicate: bool) -> bytes:
    """A row for each person, with their tricks in each hand."""
    hands = range(1, max((line["hand"] for it in cards for line in it["card"]), default=0) + 1)
    margin = ["Above average"] if duplicate else []
    rows: list[list[_Cell]] = [
        ["Name", "Place", *margin, "Tricks", "Hands", *(f"Hand {hand}" for hand in hands)]
    ]
    for it in cards:
        tricks = {line["hand"]: line["tricks"] for line in it["card"]}
        totals = [*([it["score"]] if duplicate else []), it["tricks"], it["hands"]]
        rows.append([it["name"], it["place"], *totals, *map(tricks.get, hands)])
    return _written(rows)


def season_csv(drives: Sequence[str], standings: Sequence[SeasonStanding]) -> bytes:
    """A row for each person, with their tricks in each of the drives, whose names are given."""
    each = (f"Drive {number}: {name}" for number, name in enumerate(drives, 1))
    header = ["Name", "Place", "Tricks", "Hands", "Tricks a hand", "Drives", "Wins", *each]
    rows: list[Sequence[_Cell]] = [
        [it.name, it.place, it.tricks, it.hands, it.average, it.drives, it.wins, *it.by_drive]
        for it in standings
    ]
    return _written([header, *rows])


def _written(rows: Iterable[Sequence[_Cell]]) -> bytes:
    """With a byte order mark, without which Excel garbles any accent."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_kept, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _kept(cell: _Cell) -> _Cell:
    """An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date."""
    if isinstance(cell, str) and (not cell[:1].isalpha() or _READ_AS_A_VALUE.match(cell)):
        return f"'{cell}"
    return cell
