"""A club's season: its finished drives, added up by name."""

from collections.abc import Sequence
from dataclasses import dataclass

from whist.drives.names import name_key
from whist.drives.records import Result
from whist.tables.parts import NO_NAME


@dataclass(frozen=True, slots=True)
class SeasonStanding:
    name: str
    """As it was last written."""
    place: int
    tricks: float
    hands: int
    drives: int
    wins: int
    average: float
    """Tricks a hand, which is fair to those who missed a week."""
    by_drive: list[float | None]


def season_standings(drives: Sequence[Sequence[Result]]) -> list[SeasonStanding]:
    """From each drive's results, oldest first. Most tricks first; equal totals share a place."""
    people: dict[str, dict[int, Result]] = {}
    for at, results in enumerate(drives):
        for result in results:
            if result.name != NO_NAME:
                people.setdefault(name_key(result.name), {})[at] = result
    tricks = {key: sum(it.tricks for it in own.values()) for key, own in people.items()}
    places: dict[float, int] = {}
    return [
        _standing(people[key], places.setdefault(tricks[key], place), len(drives))
        for place, key in enumerate(sorted(people, key=lambda key: (-tricks[key], key)), 1)
    ]


def _standing(own: dict[int, Result], place: int, drives: int) -> SeasonStanding:
    tricks, hands = sum(it.tricks for it in own.values()), sum(it.hands for it in own.values())
    return SeasonStanding(
        name=own[max(own)].name,
        place=place,
        tricks=tricks,
        hands=hands,
        drives=len(own),
        wins=sum(it.place == 1 for it in own.values()),
        average=round(tricks / hands, 2),
        by_drive=[own[at].tricks if at in own else None for at in range(drives)],
    )
