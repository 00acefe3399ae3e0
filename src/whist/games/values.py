"""Making immutable values quickly enough for every card of a match or of a training run."""

from typing import Any, TypeVar

Value = TypeVar("Value")


def made(kind: type[Value], fields: dict[str, Any]) -> Value:
    """A frozen dataclass with just these fields, without the cost of its `__init__`."""
    value = object.__new__(kind)
    object.__setattr__(value, "__dict__", fields)
    return value
