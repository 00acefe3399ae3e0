"""What the browser lends to Python: somewhere to keep things, and the rest of the program."""

from collections.abc import Awaitable, Callable, Mapping
from inspect import isawaitable
from typing import Literal, Protocol, TypeVar

from whist.tables.refusal import Refusal

T = TypeVar("T")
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


async def with_its_parts(supplier: Supplier, job: Callable[[], T | Awaitable[T]]) -> T:
    """Only a job knows whether it needs NumPy or the weights, so it is tried until it has them."""
    supplied: set[Part] = set()
    while True:
        try:
            result = job()
            return await result if isawaitable(result) else result
        except (ModuleNotFoundError, FileNotFoundError) as missing:
            part: Part = "numpy" if isinstance(missing, ImportError) else "weights"
            if part in supplied:
                raise
        await supplier.supply(part)
        supplied.add(part)
