"""The classic tips: one catalogue for Normal, Hint, Why? and the strategy guide."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from importlib.resources import files
from types import MappingProxyType
from typing import Any


@dataclass(frozen=True, slots=True)
class Tip:
    id: str
    name: str
    group: str
    advice: str


def _read_catalogue() -> Iterator[Tip]:
    folder = files("whist.bots") / "catalogue"
    for chapter in ("leading", "following", "void", "signals", "memory"):
        entries = tomllib.loads((folder / f"{chapter}.toml").read_text(encoding="utf-8"))
        group = entries.pop("group")
        for slug, entry in entries.items():
            yield Tip(slug, entry["name"], group, " ".join(entry["advice"].split()))


TIPS: Mapping[str, Tip] = MappingProxyType({tip.id: tip for tip in _read_catalogue()})
"""Every tip by its id, in the order of the strategy guide."""


def tips_as_json() -> list[dict[str, Any]]:
    """The catalogue as plain data."""
    return [asdict(tip) for tip in TIPS.values()]
