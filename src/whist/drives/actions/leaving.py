"""What follows when a person goes, or a device stops speaking for them."""

from whist.drives.drive import Drive, Entrant, Status
from whist.drives.events import (
    AbsenceSet,
    Event,
    Freed,
    OrganiserSet,
    PlayerSet,
    StatusSet,
    StewardSet,
    StruckOff,
    Unclaimed,
    apply,
)


def withdrawn(drive: Drive, leaver: Entrant) -> list[Event]:
    if has_played(drive, leaver) or (has_a_part(drive, leaver) and not drive.is_official(leaver)):
        return [StatusSet(leaver.id, Status.LEFT), AbsenceSet((leaver.id,), True)]
    if drive.is_official(leaver):
        return [StatusSet(leaver.id, Status.HELPING)]
    return [StruckOff(it.id) for it in (*drive.asking_for(leaver.id), leaver)]


def freed(drive: Drive, entrant: Entrant) -> list[Event]:
    """The name stays on the list, with its score, and waits for its owner's device."""
    unheld = Unclaimed(entrant.id) if entrant.typed_in else Freed(entrant.id)
    expected = [StatusSet(entrant.id, Status.EXPECTED)] if drive.on_screens else []
    return [*_no_steward(entrant), unheld, *(expected if entrant.status is not Status.LEFT else [])]


def replaced(drive: Drive, old: Entrant, new: Entrant) -> list[Event]:
    """The device of one is to speak for the other, and takes its office along.

    A name that it had only claimed goes back on the list, for its real owner.
    """
    events = office_passed(drive, old, new.id)
    if not can_give_back(drive, old):
        return events + given_up(apply(drive, events), old)
    return events + freed(drive, old)


def office_passed(drive: Drive, old: Entrant, new: int) -> list[Event]:
    events: list[Event] = [StewardSet(new, True)] if old.steward else []
    return [*events, OrganiserSet(new)] if old.id == drive.organiser else events


def given_up(drive: Drive, entrant: Entrant) -> list[Event]:
    """For someone who is not the organiser. No office stays with a name that has no device."""
    events = [*_no_steward(entrant), PlayerSet(entrant.id, None)]
    drive = apply(drive, events)
    return events + withdrawn(drive, drive.entrants[entrant.id])


def can_give_back(drive: Drive, entrant: Entrant) -> bool:
    """With real cards, the name plays on without a device."""
    return entrant.typed_in and not (drive.on_screens and has_played(drive, entrant))


def has_played(drive: Drive, entrant: Entrant) -> bool:
    return any(each.includes(entrant.id) for each in drive.rounds)


def has_a_part(drive: Drive, entrant: Entrant) -> bool:
    """Whether any hand names them, if only as having entered a score, or been moved."""
    entries = (
        entry
        for each in drive.rounds
        for said in (each.scores.values(), *each.disputes.values())
        for entry in said
    )
    return (
        has_played(drive, entrant)
        or any(entry.by == entrant.id for entry in entries)
        or any(correction.by == entrant.id for correction in drive.corrections)
        or any(entrant.id in (change.by, *change.moved) for change in drive.seat_changes)
    )


def _no_steward(entrant: Entrant) -> list[Event]:
    return [StewardSet(entrant.id, False)] if entrant.steward else []
