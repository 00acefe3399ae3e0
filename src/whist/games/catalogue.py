"""A game's strategy guide: its `players/catalogue/`, with a TOML file for each chapter.

An entry's id is that of a tip. One for a custom that no tip names has a `name` of its own.
"""

import tomllib
from collections.abc import Mapping
from importlib.resources import files
from typing import TYPE_CHECKING, Any, NamedTuple

from typing_extensions import TypedDict

from whist.games.hand import Hand
from whist.games.moves import Move
from whist.games.seats import Seat
from whist.games.timeline import Step

if TYPE_CHECKING:
    from whist.games.variant import Variant

NAMES: Mapping[Seat, str] = {"2": "Owl", "3": "Fox", "4": "Hare"}
"""What lessons call the others at a table whose seats have only numbers, as the page does."""


class Entry(NamedTuple):
    group: str
    """The title of its chapter."""
    advice: str
    name: str | None = None
    example: Mapping[str, Any] | None = None


class GuideExample(TypedDict):
    seat: Seat
    """The reader's, who is to move."""
    names: Mapping[Seat, str]
    timeline: list[Step]
    moves: list[Move]
    """The move to make, or all the discards."""
    story: str


class GuideEntry(TypedDict):
    id: str
    name: str
    group: str
    advice: str
    example: GuideExample | None


def read_catalogue(players: str) -> dict[str, Entry]:
    """The entries of a package of players, by id. The chapters go by their files' names."""
    entries: dict[str, Entry] = {}
    for chapter in sorted((files(players) / "catalogue").iterdir(), key=lambda it: it.name):
        tables = _unwrapped(tomllib.loads(chapter.read_text(encoding="utf-8")))
        group = tables.pop("group")
        entries |= {id: Entry(group, **fields) for id, fields in tables.items()}
    return entries


def _unwrapped(value: Any) -> Any:
    """Each text in one line, however it was wrapped in its file."""
    if isinstance(value, dict):
        return {key: _unwrapped(each) for key, each in value.items()}
    return " ".join(value.split()) if isinstance(value, str) else value


def hand_of(variant: "Variant", example: Mapping[str, Any]) -> Hand:
    """The position of an example, under the game's usual rules."""
    deal = example["deal"]
    cards = {"hands": [held.split() for held in deal["hands"]], "rest": deal["rest"].split()}
    history, standing = example["history"].split(), example.get("standing")
    return variant.start_hand(variant.rules_type(), deal | cards, history, standing)


def guide_to(variant: "Variant") -> list[GuideEntry]:
    return [
        {
            "id": id,
            "name": entry.name or variant.tips[id],
            "group": entry.group,
            "advice": entry.advice,
            "example": _position(variant, entry.example) if entry.example else None,
        }
        for id, entry in variant.catalogue.items()
    ]


def _position(variant: "Variant", example: Mapping[str, Any]) -> GuideExample:
    hand = hand_of(variant, example)
    assert hand.turn, "An example asks for a move."
    return {
        "seat": hand.turn,
        "names": {seat: NAMES[seat] for seat in hand.rules.seats if seat in NAMES},
        "timeline": hand.timeline(hand.turn),
        "moves": example["moves"].split(),
        "story": example["story"],
    }
