"""What is kept beside a drive's log, for lists and seasons."""

from dataclasses import dataclass

from whist.drives.drive import Drive, DrivePhase, Terms
from whist.drives.movement import DriveKind
from whist.drives.standings import Total, plain, standings


@dataclass(frozen=True, slots=True)
class Result:
    name: str
    tricks: float
    hands: int
    place: int
    entrant: int = 0
    player: str | None = None
    margin: float | None = None
    """In a duplicate drive, their tricks above the average."""


@dataclass(frozen=True, slots=True)
class Summary:
    terms: Terms
    phase: DrivePhase
    organiser: str | None
    """Their player."""
    results: tuple[Result, ...]
    """Empty until the drive is over."""
    stewards: tuple[str, ...] | None = None
    """Their players. None marks a summary from before schema 7, which is to be made again."""
    prizes_held_until: int | None = None

    def is_run_by(self, player: str | None) -> bool:
        return player is not None and player in (self.organiser, *(self.stewards or ()))


def summary(drive: Drive) -> Summary:
    organiser = drive.entrants[drive.organiser].player if drive.organiser else None
    stewards = tuple(it.player for it in drive.entrants.values() if it.steward and it.player)
    totals = standings(drive) if drive.over else ()
    results = tuple(_result(drive, total) for total in totals if total.hands)
    return Summary(drive.terms, drive.phase, organiser, results, stewards, drive.prizes_held_until)


def _result(drive: Drive, total: Total) -> Result:
    entrant, tricks = drive.entrants[total.entrant], plain(total.tricks)
    margin = float(total.score) if drive.terms.kind is DriveKind.DUPLICATE else None
    return Result(
        entrant.name, tricks, total.hands, total.place, entrant.id, entrant.player, margin
    )
