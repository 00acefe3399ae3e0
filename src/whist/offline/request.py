"""One call of the page's."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Request:
    id: str
    """The table or puzzle that its path names, if any."""
    query: dict[str, list[str]]
    body: dict[str, Any]

    def asked(self, name: str) -> str | None:
        return self.query[name][-1] if name in self.query else None
