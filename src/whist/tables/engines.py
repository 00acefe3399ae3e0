"""Outside engines at a table. A table knows only their names; the server has their commands."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from whist.games import Seat, Variant, side_of
from whist.tables.refusal import Invalid

Role = Literal["partner", "opponents"]
EnginesAsked = Mapping[Role, str | None]
"""None gives a role back to the level, and a role that is left out stays as it is."""
OnOffer = Mapping[str, Collection[str]]
"""The games that each engine plays, by its name."""


@dataclass(frozen=True, slots=True)
class Lineup:
    """The engines that play in place of the level."""

    partner: str | None = None
    """In an empty seat whose partner is a person."""
    opponents: str | None = None
    """In every other empty seat."""

    def seated(self, seats: Collection[Seat], people: Collection[Seat]) -> dict[Seat, str]:
        sides = {side_of(seat) for seat in people}
        names = {seat: self.partner if side_of(seat) in sides else self.opponents for seat in seats}
        return {seat: name for seat, name in names.items() if name and seat not in people}

    @classmethod
    def around(cls, seat: Seat, seated: Mapping[Seat, str]) -> "Lineup":
        """The engines of a finished hand, as someone in this seat met them."""
        others = {at: name for at, name in seated.items() if at != seat}
        partners = (name for at, name in others.items() if side_of(at) == side_of(seat))
        opponents = (name for at, name in others.items() if side_of(at) != side_of(seat))
        return cls(next(partners, None), next(opponents, None))

    def changed(self, asked: EnginesAsked) -> "Lineup":
        return replace(self, **{str(role): name for role, name in asked.items()})

    def able(self, variant: Variant, on_offer: OnOffer) -> "Lineup":
        """Without those that cannot play this game here."""
        partner, opponents = (
            name if name and variant.name in on_offer.get(name, ()) else None
            for name in (self.partner, self.opponents)
        )
        return Lineup(partner if variant.rules_type.partnership else None, opponents)


NO_ENGINES = Lineup()


class Fault(StrEnum):
    SILENT = "silent"
    EXITED = "exited"
    GARBLED = "garbled"
    ILLEGAL = "illegal"
    GONE = "gone"
    """The server no longer offers it for this game."""


@dataclass(frozen=True, slots=True)
class Lapse:
    """An engine's failure, after which Normal has its seats for the rest of the hand."""

    engine: str
    fault: Fault
    moves_made: int


def check_engines(asked: EnginesAsked, variant: Variant, on_offer: OnOffer) -> None:
    for name in filter(None, asked.values()):
        if name not in on_offer:
            raise Invalid("no_such_engine", f"This server has no bot called {name!r:.40}.")
        if variant.name not in on_offer[name]:
            raise Invalid("no_such_engine", f"The bot {name} does not play {variant.title}.")
    if asked.get("partner") and not variant.rules_type.partnership:
        raise Invalid("invalid_request", f"{variant.title} has no partners.")
