"""What all events share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from typing_extensions import dataclass_transform

from whist.tables.table import Table

State = TypeVar("State")


@dataclass_transform(frozen_default=True)
class Logged(ABC, Generic[State]):
    """An event of any log. Each kind is made a frozen dataclass of the fields that it lists."""

    stored_as: ClassVar[str]
    kinds: ClassVar[dict[str, Any]]
    """Every kind of event in this log, by the name that it is stored under."""

    # A field that this release does not know would change what the event means.
    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}

    def __init_subclass__(cls, *, stored_as: str | None) -> None:
        """Only a base class has no stored name."""
        super().__init_subclass__()
        dataclass(frozen=True)(cls)
        if stored_as is None:
            return
        if stored_as in cls.kinds:
            raise TypeError(f"Another event is stored as {stored_as!r}.")
        cls.stored_as, cls.kinds[stored_as] = stored_as, cls

    @abstractmethod
    def apply(self, before: State, /) -> State:
        """The state after this has happened."""


class Event(Logged[Table], stored_as=None):
    kinds: ClassVar[dict[str, Any]] = {}


def apply(state: State, events: Iterable[Logged[State]]) -> State:
    for event in events:
        state = event.apply(state)
    return state
