"""Which puzzle comes next in the series that a person has chosen."""

from whist.coach.puzzles.puzzle import Entry
from whist.coach.puzzles.record import Record
from whist.tables.refusal import NotFound


def next_in_series(record: Record, tip: str | None, due: bool) -> Entry:
    if due:
        if waiting := [entry for entry in record.due() if tip in (None, entry.group)]:
            return waiting[0]
        raise NotFound("none_due", "No puzzle is waiting for another try just now.")
    entry = record.next_of_all() if tip is None else record.next_of_group(tip)
    if entry is None:
        raise NotFound("no_such_tip", "There are no puzzles for a tip of that name.")
    return entry


def no_such_puzzle() -> NotFound:
    return NotFound("no_such_puzzle", "There is no such puzzle.")
