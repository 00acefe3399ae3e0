"""What follows when a person goes, or a device stops speaking for them."""

from whist.drives.drive import Drive, Entrant, Status
from whist.drives.events import (
    AbsenceSet,
    Event,
    OrganiserSet,
    PlayerSet,
    StatusSet,
    StewardSet,
    StruckOff,
    Unclaimed,
    apply,
)


def withdrawn(drive: Drive, leaver: Entrant) -> list[Event]:
    if has_a_part(drive, leaver):
        return [StatusSet(leaver.id, Status.LEFT), AbsenceSet((leaver.id,), True)]
    if drive.is_official(leaver):
        return [StatusSet(leaver.id, Status.HELPING)]
    return [StruckOff(leaver.id)]


def replaced(drive: Drive, old: Entrant, new: Entrant) -> list[Event]:
    """The device of one is to speak for the other, and takes its office along.

    A name that it had only claimed goes back on the list, for its real owner.
    """
    events: list[Event] = [StewardSet(new.id, True)] if old.steward else []
    events += [OrganiserSet(new.id)] if old.id == drive.organiser else []
    if not can_give_back(drive, old):
        return events + given_up(apply(drive, events), old)
    expected = [StatusSet(old.id, Status.EXPECTED)] if drive.on_screens else []
    return [*events, *_no_steward(old), Unclaimed(old.id), *expected]


def given_up(drive: Drive, entrant: Entrant) -> list[Event]:
    """For someone who is not the organiser. No office stays with a name that has no device."""
    events = [*_no_steward(entrant), PlayerSet(entrant.id, None)]
    drive = apply(drive, events)
    return events + withdrawn(drive, drive.entrants[entrant.id])


def can_give_back(drive: Drive, entrant: Entrant) -> bool:
    """With real cards, the name plays on without a device."""
    return entrant.typed_in and not (drive.on_screens and has_played(drive, entrant))


def has_played(drive: Drive, entrant: Entrant) -> bool:
    return any(entrant.id in each.places or entrant.id in each.sitting_out for each in drive.rounds)


def has_a_part(drive: Drive, entrant: Entrant) -> bool:
    """Whether any hand names them, if only as having entered a score."""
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
    )


def _no_steward(entrant: Entrant) -> list[Event]:
    return [StewardSet(entrant.id, False)] if entrant.steward else []
