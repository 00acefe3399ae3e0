"""Whom a table is waiting for, and what the others may do when that person does not come."""

from collections.abc import Collection
from dataclasses import dataclass

from whist.tables.stored_values import Mode, Person
from whist.tables.table import Phase, Table


@dataclass(frozen=True, slots=True)
class Attendance:
    """What the server knows of the players that the log does not."""

    present: Collection[str] = frozenset()
    """Those who have the table open."""
    idle: Collection[str] = frozenset()
    """Those for whom the table has waited too long."""

    def is_missing(self, person: Person) -> bool:
        return person.stand_in or person.player in self.idle or person.player not in self.present


def to_act(table: Table) -> list[Person]:
    """Those whose turn it is: to move, to ask for the next hand, or to start the game."""
    room = table.room
    if table.play is None:
        host = room.person(room.host or 0)
        has_guests = host and any(it.player != host.player for it in room.seated)
        return [host] if host and has_guests else []
    if turn := table.play.hand.turn:
        owner = room.owner(turn)
        return [owner] if owner and not table.computer_turn else []
    if table.terms.drive or (table.is_finished and not any(it.ready for it in room.people)):
        return []
    # When only the computer is left in the game, anyone who is out may ask.
    asked = table.to_be_dealt or [it for it in room.seated if not it.stand_in]
    return [person for person in asked if not person.ready]


def awaited(table: Table) -> list[str]:
    """The players who keep somebody else waiting."""
    room, phase = table.room, table.phase
    if table.terms.mode is Mode.SOLO or (len(set(room.players)) < 2 and not table.terms.drive):
        return []
    if table.play and (turn := table.play.hand.turn):
        owner = room.owner(turn)
        return [owner.player] if owner and not owner.stand_in else []
    if table.terms.drive:
        return []
    # Only the host can start a game, or call for new partners after one.
    needs_host = phase is Phase.LOBBY or table.is_finished
    next_hand_wanted = any(person.ready or person.next_seat for person in room.people)
    to_be_dealt = table.to_be_dealt if next_hand_wanted else []
    return [
        person.player
        for person in room.people
        if not person.ready and (person in to_be_dealt or (needs_host and person.id == room.host))
    ]
