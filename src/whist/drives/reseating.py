"""Fitting those who are to play into the seats that there are, disturbing few."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from whist.drives.movement import EMPTY, Four, Pair, Place, pairs_at, table_of


def reseat_singly(tables: Sequence[Four], playing: Sequence[int]) -> list[Four]:
    """Whoever has no seat takes the first that is free, or that the computer has."""
    wanted = set(playing)
    seats = [it if it in wanted else None for table in _enough(tables, playing) for it in table]
    seated = set(seats)
    standing = (entrant for entrant in playing if entrant not in seated)
    seats = [next(standing, None) if it is None else it for it in seats]
    return list(zip(seats[0::4], seats[1::4], seats[2::4], seats[3::4], strict=True))


def reseat_in_pairs(
    tables: Sequence[Four], playing: Sequence[int], partners: Mapping[int, Place]
) -> list[Four]:
    """Partners sit together whenever both play. Those without theirs partner each other."""
    mates = mates_among(playing, partners)
    places = [pair for table in _enough(tables, playing) for pair in pairs_at(table)]
    kept = [_take(mates, place) for place in places]
    pairs = [pair or _take(mates, (next(iter(mates), None), None)) or (None, None) for pair in kept]
    return [table_of(*both) for both in zip(pairs[0::2], pairs[1::2], strict=True)]


def two_by_two(entrants: Iterable[int]) -> list[tuple[int, Place]]:
    in_turn = iter(entrants)
    return list(zip_longest(in_turn, in_turn))


def _enough(tables: Sequence[Four], playing: Sequence[int]) -> list[Four]:
    needed = -(-len(playing) // 4)
    return [*tables, *[EMPTY] * needed][:needed]


def mates_among(playing: Sequence[int], partners: Mapping[int, Place]) -> dict[int, Place]:
    """Each one's partner for a hand: their own, or else someone whose own is missing too."""
    wanted = set(playing)
    mates: dict[int, Place] = {it: partners.get(it) for it in playing}
    for one, other in two_by_two([it for it in playing if mates[it] not in wanted]):
        mates[one] = other
        if other is not None:
            mates[other] = one
    # Whoever has the computer for a partner is seated last, so that it fills the last table.
    return dict(sorted(mates.items(), key=lambda pair: pair[1] is None))


def _take(mates: dict[int, Place], place: Pair) -> Pair | None:
    """The pair of whoever is in this place, if they are still to be seated."""
    for is_down, entrant in enumerate(place):
        if entrant is not None and entrant in mates:
            mate = mates.pop(entrant)
            mates.pop(mate or 0, None)
            return (mate, entrant) if is_down else (entrant, mate)
    return None
