"""Who is asking, and the checks that actions share."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from random import Random

from whist.drives.drive import Drive, Entrant, Status
from whist.drives.events import Event
from whist.tables.refusal import Forbidden, NotFound, Refusal


@dataclass(frozen=True, slots=True)
class Caller:
    player: str
    name: str | None
    chance: Random
    connected: Collection[str | None] = ()
    """The players who have the drive open."""


Action = Callable[[Drive, Caller], list[Event]]


def own_entrant(drive: Drive, caller: Caller) -> Entrant:
    entrant = drive.entrant_of(caller.player)
    if entrant is None:
        raise Forbidden("not_joined", "You have not joined this drive.")
    return entrant


def entrant_named(drive: Drive, entrant: int, or_asking: bool = False) -> Entrant:
    """A device that is asking for a name is nobody yet, and can only be given it or sent away."""
    named = drive.entrants.get(entrant)
    if named is None or (named.status is Status.ASKING and not or_asking):
        raise NotFound("no_such_person", "That person is not at this drive.")
    return named


def check_organiser(drive: Drive, caller: Caller, deed: str) -> Entrant:
    entrant = drive.entrant_of(caller.player)
    if entrant is None or entrant.id != drive.organiser:
        raise Forbidden("not_organiser", f"Only the organiser can {deed}.")
    return entrant


def check_official(drive: Drive, caller: Caller, deed: str) -> None:
    if not drive.is_official(drive.entrant_of(caller.player)):
        raise Forbidden("not_organiser", f"Only the organiser or a steward can {deed}.")


def check_not_over(drive: Drive) -> None:
    if drive.over:
        raise Refusal("drive_over", "This drive is over.")


def check_not_started(drive: Drive) -> None:
    check_not_over(drive)
    if drive.rounds:
        raise Refusal("already_started", "The drive has already started.")


def no_such_drive() -> Refusal:
    return NotFound("no_such_drive", "There is no such drive.")
