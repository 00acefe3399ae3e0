"""What all events share."""

from abc import ABC, abstractmethod

from whist.tables.table import Table

EVENTS: dict[str, type["Event"]] = {}
"""Every kind of event, by the name that it is stored under."""


class Event(ABC):
    def __init_subclass__(cls) -> None:
        EVENTS[cls.__name__] = cls

    @abstractmethod
    def apply(self, table: Table) -> Table:
        """The table after this has happened."""
