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
