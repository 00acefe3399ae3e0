"""With more people than seats, those who are waiting take their turn between games."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from whist.games import Seat, side_of
from whist.tables.room import Room
from whist.tables.stored_values import Person
from whist.tables.table import Table


@dataclass(frozen=True, slots=True)
class CutIn:
    person: int
    seat: Seat
    replaces: int


def cutting_in(table: Table, present: Collection[str]) -> list[CutIn]:
    """As things stand: the longest waiting, for those who have played longest without a break."""
    if len(table.room.people) <= len(table.seats) or table.terms.drive or table.open_seats:
        return []
    # The game in hand will have been counted by then.
    room = table.room if table.is_finished else tallied(table)
    coming = queue(room, present)
    going = sorted(room.seated, key=lambda it: (it.stand_in, turn(it)), reverse=True)
    return [
        CutIn(new.id, old.seat, old.id) for new, old in zip(coming, going, strict=False) if old.seat
    ]


def queue(room: Room, present: Collection[str]) -> list[Person]:
    """Those who are there and would like a seat, with the best claim first.

    At leisure, a turn waits for someone who is away.
    """
    present = room.players if room.at_leisure else present
    waiting = (it for it in room.people if it.seat is None and it.next_seat is None)
    return sorted((it for it in waiting if it.player in present and not it.just_watching), key=turn)


def passed_over(table: Table, present: Collection[str]) -> list[int]:
    """Those whose turn it is to cut in, but who do not have the table open."""
    if table.room.at_leisure:
        return []
    away = {person.id for person in table.room.people if person.player not in present}
    return [it.person for it in cutting_in(table, table.room.players) if it.person in away]


def changes_due(table: Table, present: Collection[str]) -> list[CutIn]:
    """Those that the next deal makes: none until the game, or the whole rubber, is over."""
    return cutting_in(table, present) if table.is_finished else []


def turn(person: Person) -> tuple[int, int]:
    """Lowest for whoever has the best claim to a seat."""
    return person.run, person.games


def tallied(table: Table) -> Room:
    """The room, with a game that has just ended counted."""

    def counted(person: Person) -> Person:
        if (seat := person.seat) is None:
            return replace(person, run=0 if person.just_watching else min(person.run, 0) - 1)
        person = replace(person, run=max(person.run, 0) + 1)
        if table.won_by and not table.has_moved(person):
            return person  # The computer played all of it for them.
        won = person.won + (side_of(seat) in table.won_by)
        return replace(person, games=person.games + 1, won=won)

    return replace(table.room, people=tuple(map(counted, table.room.people)))
