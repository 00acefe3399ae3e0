"""What has happened at a table.

Events are stored under their class and field names. Never rename one or change what it does: add
another, or a field with a default.
"""

from collections.abc import Iterable

from whist.tables.events import cards, people
from whist.tables.events.event import EVENTS, Event
from whist.tables.table import Table

__all__ = ["EVENTS", "Event", "apply", "cards", "people"]


def apply(table: Table, events: Iterable[Event]) -> Table:
    for event in events:
        table = event.apply(table)
    return table
