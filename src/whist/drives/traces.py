"""What a drive holds of one player: taking it out, and passing it to another."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from whist.drives.actions.entering import withdrawn
from whist.drives.drive import Drive, Entrant, Status
from whist.drives.events import (
    Entered,
    Event,
    OrganiserSet,
    PlayerSet,
    PlayersMerged,
    Renamed,
    StatusSet,
    apply,
)
from whist.tables.parts import NO_NAME


def forgotten(drive: Drive, player: str) -> list[Event]:
    """Their scores stay, since others' places rest on them. A steward is the first heir."""
    entrant = drive.entrant_of(player)
    if entrant is None:
        return []
    events = [Renamed(entrant.id, NO_NAME), *_given_up(drive, entrant)]
    if entrant.id != drive.organiser:
        return events
    others = [it for it in drive.entrants.values() if it.player and it is not entrant]
    heir = min(
        others, key=lambda it: (not it.steward, it.status is not Status.PLAYING), default=None
    )
    return [*events, OrganiserSet(heir.id if heir else None)]


def merged(drive: Drive, old: str, new: str) -> list[Event]:
    """If both are entered, the one who is playing keeps the place, and the other's office."""
    both = [it for it in drive.entrants.values() if it.player in (old, new)]
    if all(it.player == new for it in both):
        return [PlayersMerged(old, new)]
    kept, *spare = sorted(both, key=lambda it: (it.status is not Status.PLAYING, it.player == old))
    events: list[Event] = []
    for entrant in spare:
        events += [OrganiserSet(kept.id)] if entrant.id == drive.organiser else []
        events += _given_up(apply(drive, events), entrant)
    return [*events, PlayerSet(kept.id, new), PlayersMerged(old, new)]


def _given_up(drive: Drive, entrant: Entrant) -> list[Event]:
    if drive.over:
        return [PlayerSet(entrant.id, None), StatusSet(entrant.id, Status.LEFT)]
    return [PlayerSet(entrant.id, None), *withdrawn(drive, entrant)]


def entrants_who_were(player: str, events: Iterable[Event]) -> set[int]:
    """Someone who was struck off and came back was several entrants."""
    players: dict[int, str] = {}
    for event in events:
        if isinstance(event, Entered | PlayerSet) and event.player:
            players[event.entrant] = event.player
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
