"""Events of a table that is kept for good."""

from collections.abc import Iterable
from dataclasses import replace

from whist.tables.events.event import Event
from whist.tables.events.people import RoomEvent, Story
from whist.tables.room import Room
from whist.tables.stored_values import Bookmark, Happening, Keeping, Person
from whist.tables.table import Table


class Kept(RoomEvent, stored_as="Kept"):
    """It is given a name, or another."""

    person: int
    name: str

    def change(self, room: Room) -> Room:
        return replace(room, keeping=Keeping(self.name, self.person, room.at_leisure))

    def story(self, before: Table) -> Story | None:
        return Happening.NAMED, self.person


class LetGo(RoomEvent, stored_as="LetGo"):
    person: int

    def change(self, room: Room) -> Room:
        return replace(room, keeping=None)

    def story(self, before: Table) -> Story | None:
        return Happening.LET_GO, self.person


class LeisureSet(RoomEvent, stored_as="LeisureSet"):
    person: int
    leisure: bool

    def change(self, room: Room) -> Room:
        """Otherwise the computer would play whole games for someone who is only asleep."""
        for person in room.seated if self.leisure else ():
            room = room.with_person(person.id, stand_in=False, was_idle=False)
        return replace(room, keeping=room.keeping and replace(room.keeping, leisure=self.leisure))

    def story(self, before: Table) -> Story | None:
        return Happening.LEISURE if self.leisure else Happening.SITTING, self.person


class Looked(Event, stored_as="Looked"):
    """These people have been shown the table this far."""

    people: tuple[int, ...]
    bookmark: Bookmark | None

    def apply(self, table: Table) -> Table:
        room = table.room
        for person in self.people:
            room = room.with_person(person, looked=self.bookmark)
        return replace(table, room=room)


def bookmarked(table: Table, people: Iterable[Person]) -> list[Event]:
    """So that they are told what happens from now on, even if they are away."""
    lacking = tuple(person.id for person in people if person.looked is None)
    return [Looked(lacking, table.bookmark)] if lacking else []
