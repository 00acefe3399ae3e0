"""What all events share."""

from abc import ABC, abstractmethod
from typing import ClassVar

from whist.tables.table import Table

EVENTS: dict[str, type["Event"]] = {}
"""Every kind of event, by the name that it is stored under."""


class Event(ABC):
    stored_as: ClassVar[str]

    # A field that this release does not know would change what the event means.
    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}

    def __init_subclass__(cls, *, stored_as: str | None) -> None:
        """Only a base class has no stored name."""
        if stored_as in EVENTS:
            raise TypeError(f"Another event is stored as {stored_as!r}.")
        if stored_as:
            cls.stored_as, EVENTS[stored_as] = stored_as, cls

    @abstractmethod
    def apply(self, table: Table) -> Table:
        """The table after this has happened."""
