"""What is kept beside a drive's log, for lists and seasons."""

from dataclasses import dataclass

from whist.drives.drive import Drive, DrivePhase, Terms
from whist.drives.standings import plain, standings


@dataclass(frozen=True, slots=True)
class Result:
    name: str
    tricks: float
    hands: int
    place: int


@dataclass(frozen=True, slots=True)
class Summary:
    terms: Terms
    phase: DrivePhase
    organiser: str | None
    """Their player."""
    results: tuple[Result, ...]
    """Empty until the drive is over."""


def summary(drive: Drive) -> Summary:
    organiser = drive.entrants[drive.organiser].player if drive.organiser else None
    results = tuple(
        Result(drive.entrants[it.entrant].name, plain(it.tricks), it.hands, it.place)
        for it in (standings(drive) if drive.over else ())
        if it.hands
    )
    return Summary(drive.terms, drive.phase, organiser, results)
