"""The four seats, the two sides, and a number for each side."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NoReturn

from whist.rules.errors import InvalidSeat


class Side(StrEnum):
    """A partnership."""

    NS = "NS"
    EW = "EW"

    @property
    def other(self) -> "Side":
        return Side.EW if self is Side.NS else Side.NS

    @property
    def seats(self) -> tuple["Seat", "Seat"]:
        return Seat(self[0]), Seat(self[1])


class Seat(StrEnum):
    """A place at the table. Play runs clockwise, so each seat's `left` plays after it."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    ordinal: int
    """The seat's place in `SEATS`, 0 to 3."""
    side: Side

    def __init__(self, letter: str) -> None:
        self.ordinal = "NESW".index(letter)
        self.side = Side.EW if self.ordinal % 2 else Side.NS

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise InvalidSeat(f"{value!r:.40} is not a seat: use N, E, S or W.")

    def clockwise(self, steps: int) -> "Seat":
        return SEATS[(self.ordinal + steps) % 4]

    @property
    def left(self) -> "Seat":
        return self.clockwise(1)

    @property
    def partner(self) -> "Seat":
        return self.clockwise(2)

    @property
    def right(self) -> "Seat":
        return self.clockwise(3)

    @property
    def label(self) -> str:
        return self.name.capitalize()

    def __repr__(self) -> str:
        return f"Seat.{self.name}"


SEATS: tuple[Seat, ...] = tuple(Seat)


@dataclass(frozen=True, slots=True)
class Tally:
    """Tricks, points or games, for each side."""

    ns: int = 0
    ew: int = 0

    def __getitem__(self, side: Side) -> int:
        return {"NS": self.ns, "EW": self.ew}[side]

    def add(self, side: Side, amount: int = 1) -> "Tally":
        if side == Side.NS:
            return Tally(self.ns + amount, self.ew)
        return Tally(self.ns, self.ew + amount)

    def as_dict(self) -> dict[str, int]:
        return {"NS": self.ns, "EW": self.ew}
