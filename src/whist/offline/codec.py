"""Values to JSON and back, in the format of `whist.store.codec`, whose libraries are compiled."""

import json
from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from datetime import date
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from whist.tables.events import Event
from whist.tables.refusal import Refusal

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")

UNREADABLE = "unreadable"


def encode(value: object) -> str:
    return json.dumps(value, default=_plain, ensure_ascii=False, separators=(",", ":"))


def _plain(value: Any) -> object:
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    return value.isoformat() if isinstance(value, date) else sorted(value)


def encode_events(events: Iterable[Event]) -> str:
    return encode([(event.stored_as, event) for event in events])


def decode(kind: type[T], text: str) -> T:
    return _structured(json.loads(text), kind)


def decode_events(text: str) -> list[Event]:
    stored = json.loads(text)
    if any(name not in Event.kinds for name, _ in stored):
        raise unreadable()
    return [_structured(event, Event.kinds[name]) for name, event in stored]


def _structured(plain: object, kind: type[T]) -> T:
    try:
        return _converter().structure(plain, kind)
    except ExceptionGroup as error:
        raise unreadable() from error


def unreadable() -> Refusal:
    return Refusal(
        UNREADABLE,
        "This may have been saved by a newer version of Whist. It is safe: go to the home page, "
        "and take the update.",
    )


@cache
def _converter() -> "Converter":
    from cattrs.preconf.json import make_converter  # A new game starts sooner without it.

    # A field that this release does not know would change what an event means.
    return make_converter(forbid_extra_keys=True)
