"""What has happened at a table.

An event is stored under its `stored_as` and its field names. Never change those, or what it does:
add another event, or a field with a default.
"""

from whist.tables.events import cards, keeping, people, terms
from whist.tables.events.event import Event, apply

__all__ = ["Event", "apply", "cards", "keeping", "people", "terms"]
