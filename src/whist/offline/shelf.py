"""What the browser lends to Python: somewhere to keep things, and the rest of the program."""

from collections.abc import Mapping
from typing import Literal, Protocol

from whist.tables.refusal import Refusal

Part = Literal["numpy", "weights"]


class Stuck(Refusal):
    """Storage failed. Nothing was changed, and the same request may yet succeed."""


class Shelf(Protocol):
    """Text by key. Any call may raise `Stuck`."""

    async def get(self, key: str) -> str | None: ...

    async def under(self, prefix: str, start: str = "") -> list[str]:
        """The values whose keys begin with `prefix`, in order from `prefix + start`."""

    async def write(self, new: Mapping[str, str], changed: Mapping[str, str | None]) -> bool:
        """All or nothing: False if a key of `new` is taken. None removes a key."""


class Supplier(Protocol):
    async def supply(self, part: Part) -> None:
        """Put a part of the program that comes later where Python finds it. It may take long."""
