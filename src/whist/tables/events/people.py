"""Events of the room: who comes, sits, talks and goes."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from whist.rules import Seat
from whist.tables.events.event import Event
from whist.tables.parts import CutShown, Message, Person
from whist.tables.table import Room, Table

CHAT_KEPT = 30


class _RoomEvent(Event):
    def apply(self, table: Table) -> Table:
        return replace(table, room=self.change(table.room))

    @abstractmethod
    def change(self, room: Room) -> Room: ...


@dataclass(frozen=True)
class Joined(_RoomEvent):
    person: int
    player: str
    name: str

    def change(self, room: Room) -> Room:
        people = (*room.people, Person(self.person, self.player, self.name))
        return replace(room, people=people, joined=self.person, host=room.host or self.person)


@dataclass(frozen=True)
class Renamed(_RoomEvent):
    person: int
    name: str

    def change(self, room: Room) -> Room:
        return room.with_person(self.person, name=self.name)


@dataclass(frozen=True)
class Left(_RoomEvent):
    person: int
    removed: bool = False

    def change(self, room: Room) -> Room:
        gone = {person.player for person in room.people if person.id == self.person}
        return replace(
            room,
            people=tuple(person for person in room.people if person.id != self.person),
            host=None if room.host == self.person else room.host,
            removed=room.removed | gone if self.removed else room.removed,
        )


@dataclass(frozen=True)
class HostChanged(_RoomEvent):
    person: int

    def change(self, room: Room) -> Room:
        return replace(room, host=self.person)


@dataclass(frozen=True)
class Seated(_RoomEvent):
    """A person takes a seat, or with no seat, stands up."""

    person: int
    seat: Seat | None

    def change(self, room: Room) -> Room:
        room = room.with_person(self.person, seat=self.seat, stand_in=False, ready=False)
        return replace(room, cut=None)


@dataclass(frozen=True)
class CutMade(_RoomEvent):
    cut: CutShown

    def change(self, room: Room) -> Room:
        return replace(room, cut=self.cut)


@dataclass(frozen=True)
class Readied(_RoomEvent):
    person: int

    def change(self, room: Room) -> Room:
        return room.with_person(self.person, ready=True)


@dataclass(frozen=True)
class StandInChanged(_RoomEvent):
    person: int
    standing_in: bool

    def change(self, room: Room) -> Room:
        return room.with_person(self.person, stand_in=self.standing_in)


@dataclass(frozen=True)
class Said(_RoomEvent):
    message: Message

    def change(self, room: Room) -> Room:
        return replace(room, chat=(*room.chat, self.message)[-CHAT_KEPT:])


@dataclass(frozen=True)
class PlayerChanged(_RoomEvent):
    """Two devices have become one player, who keeps the places of both."""

    old: str
    new: str

    def change(self, room: Room) -> Room:
        person = room.person_of(self.old)
        return room.with_person(person.id, player=self.new) if person else room


@dataclass(frozen=True)
class Forgotten(_RoomEvent):
    """These people's messages are being erased from the log, so they go from memory too."""

    people: tuple[int, ...]

    def change(self, room: Room) -> Room:
        chat = tuple(message for message in room.chat if message.person not in self.people)
        return replace(room, chat=chat)
