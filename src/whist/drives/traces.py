"""What a drive holds of one player: taking it out, and passing it to another."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from whist.drives.actions.leaving import can_give_back, freed, given_up, has_played, replaced
from whist.drives.drive import Drive, Entrant, Status
from whist.drives.events import (
    Ended,
    Entered,
    Event,
    OrganiserSet,
    PlayerSet,
    PlayersMerged,
    Renamed,
    Unclaimed,
    apply,
)
from whist.drives.names import same_name
from whist.tables.stored_values import NO_NAME


def forgotten(drive: Drive, player: str, name: str | None, earlier: Collection[int]) -> list[Event]:
    """Their scores stay, since others' places rest on them. `earlier` are their past entrants."""
    past = (it for it in drive.entrants.values() if it.id in earlier and it.player is None)
    events: list[Event] = [Renamed(it.id, NO_NAME) for it in past]
    entrant = drive.entrant_of(player)
    if entrant is None:
        return events
    events += _succession(drive, entrant) if entrant.id == drive.organiser else []
    # A name that they only tapped on the list, and do not go by, may well be someone else's.
    if can_give_back(drive, entrant) and not same_name(entrant.name, name or ""):
        return events + freed(drive, entrant)
    events.append(Renamed(entrant.id, NO_NAME))
    return events + given_up(apply(drive, events), entrant)


def _succession(drive: Drive, organiser: Entrant) -> list[Event]:
    """A steward is the first heir. With no heir, nobody could ever run the drive, so it ends."""
    others = [it for it in drive.entrants.values() if it.player and it is not organiser]
    others = [it for it in others if it.status is not Status.ASKING]
    if not others:
        return [OrganiserSet(None), Ended()]
    heir = min(others, key=lambda it: (not it.steward, it.status is not Status.PLAYING))
    return [OrganiserSet(heir.id)]


def merged(drive: Drive, old: str, new: str) -> list[Event]:
    """If both are entered, the one who is playing keeps the place, and the other's office."""

    def claim(it: Entrant) -> tuple[bool, ...]:
        is_somebody = it.status is not Status.ASKING
        return it.status is Status.PLAYING, has_played(drive, it), is_somebody, it.player == new

    both = sorted((it for it in drive.entrants.values() if it.player in (old, new)), key=claim)
    events = replaced(drive, *both) if len(both) == 2 else []
    return [*events, *(PlayerSet(kept.id, new) for kept in both[-1:]), PlayersMerged(old, new)]


def entrants_who_were(player: str, events: Iterable[Event]) -> set[int]:
    """Someone who was struck off and came back was several entrants."""
    players: dict[int, str] = {}
    for event in events:
        if isinstance(event, Entered | PlayerSet) and event.player:
            players[event.entrant] = event.player
        elif isinstance(event, Unclaimed):
            del players[event.entrant]
        elif isinstance(event, PlayersMerged):
            players = {at: event.new if was == event.old else was for at, was in players.items()}
    return {entrant for entrant, was in players.items() if was == player}


def without_names(events: Iterable[Event], entrants: Collection[int]) -> list[Event]:
    return [
        replace(event, name=NO_NAME)
        if isinstance(event, Entered | Renamed) and event.entrant in entrants
        else event
        for event in events
    ]
