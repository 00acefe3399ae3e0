"""What a table's log holds of one player."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from whist.tables.events import Event
from whist.tables.events.keeping import Kept
from whist.tables.events.people import Joined, PlayerChanged, Renamed, Said
from whist.tables.stored_values import NO_NAME, NO_TABLE_NAME

_IN_PLACE_OF_A_NAME: dict[type, str] = {Joined: NO_NAME, Renamed: NO_NAME, Kept: NO_TABLE_NAME}


def people_who_were(player: str, events: Iterable[Event]) -> set[int]:
    """A player who left and came back, or came from another device, was several people."""
    players: dict[int, str] = {}
    for event in events:
        if isinstance(event, Joined):
            players[event.person] = event.player
        elif isinstance(event, PlayerChanged):
            players = {at: event.new if was == event.old else was for at, was in players.items()}
    return {person for person, was in players.items() if was == player}


def words_of(people: Collection[int], events: Iterable[Event]) -> list[str]:
    said = (event.message for event in events if isinstance(event, Said))
    return [message.text for message in said if message.person in people]


def table_names_of(people: Collection[int], events: Iterable[Event]) -> list[str]:
    return [event.name for event in events if isinstance(event, Kept) and event.person in people]


def without_traces(events: Iterable[Event], people: Collection[int]) -> list[Event]:
    """The same events, without these people's names, messages and names for the table."""
    return [
        replace(event, name=_IN_PLACE_OF_A_NAME[type(event)])
        if isinstance(event, Joined | Renamed | Kept) and event.person in people
        else event
        for event in events
        if not (isinstance(event, Said) and event.message.person in people)
    ]
