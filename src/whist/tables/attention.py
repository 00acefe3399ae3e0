"""Whom a table is waiting for, and what the others may do when that person does not come."""

from collections.abc import Collection
from dataclasses import dataclass

from whist.tables.cutting_in import CutIn, changes_due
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
    """Those whose turn it is: to move, to answer, to ask for the next hand, or to start."""
    room = table.room
    if table.play is None:
        host = room.person(room.host or 0)
        has_guests = host and any(it.player != host.player for it in room.seated)
        return [host] if host and has_guests else []
    if turn := table.play.hand.turn:
        # Whoever has asked or agreed is not urged to move, since the request would then lapse.
        if table.play.open_appeal:
            return table.yet_to_answer
        owner = room.owner(turn)
        return [] if owner is None or owner.stand_in or table.play.playing_out else [owner]
    if table.terms.drive:
        return []
    if table.is_finished and not any(it.ready for it in room.people):
        return yet_to_see_the_end(table)
    # When only the computer is left in the game, anyone who is out may ask.
    anyone = [it for it in room.seated if not (it.stand_in or it.ready)]
    return unready(table, changes_due(table, ())) or anyone


def unready(table: Table, changes: list[CutIn]) -> list[Person]:
    """Those without whose word the next hand does not begin.

    At leisure nobody is dealt in unasked, or finds the end of their hand cleared away.
    """
    needed = {person.id for person in table.to_be_dealt} - {it.replaces for it in changes}
    if table.room.at_leisure:
        needed |= {person.id for person in table.holding_cards} | {it.person for it in changes}
    return [person for person in table.room.people if person.id in needed and not person.ready]


def yet_to_see_the_end(table: Table) -> list[Person]:
    """At leisure, those who played in a hand that is over, and have not looked since."""
    end = table.bookmark.in_the_play
    played = table.holding_cards if table.room.at_leisure else []
    return [it for it in played if it.looked is None or it.looked.in_the_play < end]


def awaited(table: Table) -> list[str]:
    """The players who keep somebody else waiting, and so may be called idle."""
    room, phase = table.room, table.phase
    if room.at_leisure:
        return []
    if table.terms.mode is Mode.SOLO or (len(set(room.players)) < 2 and not table.terms.drive):
        return []
    if table.play and (turn := table.play.hand.turn):
        owner = room.owner(turn)
        if owner is None or owner.stand_in:
            return []
        asked = [it.player for it in table.yet_to_answer]
        return asked if asked and owner.player not in asked else [owner.player]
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
