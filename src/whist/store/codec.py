"""Values to JSON and back. Field names are the stored format."""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

import orjson
from pydantic import TypeAdapter

from whist.tables.events.event import Event, Logged

T = TypeVar("T")
E = TypeVar("E", bound=Logged[Any])


def encode(value: object) -> str:
    """A set is written as a sorted list."""
    return orjson.dumps(value, default=sorted).decode()


def decode(kind: type[T], text: str) -> T:
    value: T = _adapter(kind).validate_json(text)  # type: ignore[arg-type]
    return value


def encode_events(events: Iterable[Logged[Any]]) -> str:
    return encode([(event.stored_as, event) for event in events])


def decode_events(text: str) -> list[Event]:
    return decode_logged(Event, text)  # type: ignore[type-abstract]


def decode_logged(base: type[E], text: str) -> list[E]:
    return [_adapter(base.kinds[name]).validate_python(it) for name, it in orjson.loads(text)]


def prepare(*kinds: type) -> None:
    """Making a decoder takes milliseconds, which are better spent before any table is in play."""
    for kind in (*kinds, *Event.kinds.values()):
        _adapter(kind)


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
