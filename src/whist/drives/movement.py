"""Where everyone goes after a hand. The tables stand in a ring."""

from collections.abc import Sequence
from enum import StrEnum

Place = int | None
"""An entrant's id, or None for a computer player."""
Pair = tuple[Place, Place]
"""A partnership's up player and its down player."""
Four = tuple[Place, Place, Place, Place]
"""North, East, South and West. The first two are the up players."""
EMPTY: Four = (None, None, None, None)
"""With real cards, a table that could not play a hand. The others keep their numbers."""


class DriveKind(StrEnum):
    PROGRESSIVE = "progressive"
    SEMI_PARTNER = "semi_partner"
    PARTNER = "partner"
    DUPLICATE = "duplicate"

    @property
    def has_fixed_pairs(self) -> bool:
        return self in (DriveKind.PARTNER, DriveKind.DUPLICATE)


class Movers(StrEnum):
    """Who leave the table. In a duplicate drive East-West do, whoever won."""

    LOSERS = "losers"
    WINNERS = "winners"


def pairs_at(table: Four) -> tuple[Pair, Pair]:
    """North-South, and East-West."""
    north, east, south, west = table
    return (north, south), (east, west)


def table_of(north_south: Pair, east_west: Pair) -> Four:
    return north_south[0], east_west[0], north_south[1], east_west[1]


def moved(
    kind: DriveKind,
    tables: Sequence[Four],
    north_south_won: Sequence[bool],
    movers: Movers = Movers.LOSERS,
) -> list[Four]:
    if kind is DriveKind.PROGRESSIVE and len(tables) == 1:
        north, east, south, west = tables[0]
        return [(north, west, east, south)]
    winners_stay = movers is Movers.LOSERS
    stay = [kind is DriveKind.DUPLICATE or won == winners_stay for won in north_south_won]
    leaving = [pairs_at(table)[ns_stay] for table, ns_stay in zip(tables, stay, strict=True)]
    after = []
    for at, (table, ns_stay) in enumerate(zip(tables, stay, strict=True)):
        from_below, from_above = leaving[at - 1], leaving[(at + 1) % len(tables)]
        staying = pairs_at(table)[not ns_stay]
        arriving = from_below if kind.has_fixed_pairs else (from_below[0], from_above[1])
        if kind is DriveKind.PROGRESSIVE:
            staying, arriving = (staying[0], arriving[1]), (arriving[0], staying[1])
        after.append(table_of(staying, arriving) if ns_stay else table_of(arriving, staying))
    return after
