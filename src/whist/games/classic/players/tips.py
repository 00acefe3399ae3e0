"""The classic tips: one catalogue for Normal, Hint, Why? and the strategy guide."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from importlib.resources import files
from types import MappingProxyType

from whist.games.classic.hand import timeline_of
from whist.games.classic.players.shapes import ExampleShown, TipShown, finished_trick, trick_shown
from whist.rules import Card, Seat, SeatView

_CHAPTERS = ("leading", "following", "void", "signals", "memory")


@dataclass(frozen=True, slots=True)
class Example:
    """A position with South to play, and the card that the tip gives."""

    dealer: Seat
    turned: Card
    hand: tuple[Card, ...]
    plays: tuple[Card, ...]
    card: Card
    story: str

    @property
    def view(self) -> SeatView:
        trump = self.turned.suit
        return SeatView.from_plays("S", self.hand, self.dealer, trump, self.turned, self.plays)


@dataclass(frozen=True, slots=True)
class Tip:
    id: str
    name: str
    group: str
    advice: str = field(repr=False)
    example: Example = field(repr=False)


def _read_catalogue() -> Iterator[Tip]:
    folder = files("whist.games.classic.players") / "catalogue"
    for chapter in _CHAPTERS:
        entries = tomllib.loads((folder / f"{chapter}.toml").read_text(encoding="utf-8"))
        group = entries.pop("group")
        for slug, entry in entries.items():
            example = _read_example(entry["example"])
            yield Tip(slug, entry["name"], group, _one_line(entry["advice"]), example)


def _read_example(entry: dict[str, str]) -> Example:
    hand, plays = (tuple(map(Card, entry[key].split())) for key in ("hand", "plays"))
    dealer, turned, card = Seat(entry["dealer"]), Card(entry["turned"]), Card(entry["card"])
    return Example(dealer, turned, hand, plays, card, _one_line(entry["story"]))


def _one_line(text: str) -> str:
    return " ".join(text.split())


TIPS: Mapping[str, Tip] = MappingProxyType({tip.id: tip for tip in _read_catalogue()})
"""Every tip by its id, in the order of the strategy guide."""


def tips_as_json() -> list[TipShown]:
    """The catalogue as plain data, with each example's tricks worked out."""
    return [
        {
            "id": tip.id,
            "name": tip.name,
            "group": tip.group,
            "advice": tip.advice,
            "example": _example_as_json(tip.example),
        }
        for tip in TIPS.values()
    ]


def _example_as_json(example: Example) -> ExampleShown:
    view = example.view
    return {
        "dealer": view.dealer,
        "trump": example.turned.suit,
        "turned": example.turned,
        "hand": list(view.hand),
        "tricks": [finished_trick(trick) for trick in view.tricks],
        "trick": trick_shown(view.trick),
        "card": example.card,
        "story": example.story,
        "timeline": timeline_of(view),
    }
