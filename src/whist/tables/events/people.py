"""Events of the room: who comes, sits, talks and goes."""

from abc import abstractmethod
from collections.abc import Collection
from dataclasses import replace

from whist.games import Seat
from whist.tables.events.event import Event
from whist.tables.room import Room
from whist.tables.stored_values import (
    NO_NAME,
    NO_TABLE_NAME,
    CutShown,
    Happening,
    Message,
    Mode,
    News,
    Person,
)
from whist.tables.table import Table

CHAT_KEPT = 30
NEWS_KEPT = 8

Story = tuple[Happening, int]
"""What happened, and to which person."""


class RoomEvent(Event, stored_as=None):
    def apply(self, table: Table) -> Table:
        room = self.change(table.room)
        being_seated = table.terms.drive and table.play is None
        if table.terms.mode is Mode.FRIENDS and not being_seated and (story := self.story(table)):
            kind, person_id = story
            if person := room.person(person_id) or table.room.person(person_id):
                room = _told(room, kind, person)
        return replace(table, room=room)

    @abstractmethod
    def change(self, room: Room) -> Room: ...

    def story(self, before: Table) -> Story | None:
        """What everyone should be told of this, if anything."""
        return None


def _told(room: Room, kind: Happening, person: Person) -> Room:
    number = room.news[-1].id + 1 if room.news else 1
    news = News(number, kind, person.id, person.name, person.seat)
    return replace(room, news=(*room.news, news)[-NEWS_KEPT:])


def _untallied(person: Person) -> Person:
    return replace(person, games=0, won=0)


def _named_in_news(room: Room, people: Collection[int], name: str) -> Room:
    news = (replace(item, name=name) if item.person in people else item for item in room.news)
    return replace(room, news=tuple(news))


class Joined(RoomEvent, stored_as="Joined"):
    person: int
    player: str
    name: str
    companion: bool = False

    def change(self, room: Room) -> Room:
        person = Person(self.person, self.player, self.name, companion=self.companion)
        if before := next((it for it in room.gone if it.games and self._brings_back(it)), None):
            person = replace(person, games=before.games, won=before.won)
            room = room.with_gone(_untallied(it) if it is before else it for it in room.gone)
        people = (*room.people, person)
        return replace(room, people=people, joined=self.person, host=room.host or self.person)

    def _brings_back(self, gone: Person) -> bool:
        """Only their names tell one device's companions apart."""
        same_device = (gone.player, gone.companion) == (self.player, self.companion)
        return same_device and (not self.companion or gone.name.casefold() == self.name.casefold())

    def story(self, before: Table) -> Story | None:
        return (Happening.ARRIVED, self.person) if before.room.joined else None


class Renamed(RoomEvent, stored_as="Renamed"):
    person: int
    name: str

    def change(self, room: Room) -> Room:
        room = room.with_person(self.person, name=self.name)
        return _named_in_news(room, [self.person], self.name)


class Left(RoomEvent, stored_as="Left"):
    person: int
    removed: bool = False

    def change(self, room: Room) -> Room:
        """A device takes its companions with it."""
        gone = {it.player for it in room.people if it.id == self.person and not it.companion}
        leaving = [
            it for it in room.people if it.id == self.person or (it.companion and it.player in gone)
        ]
        return replace(
            room.with_gone((*room.gone, *leaving)),
            people=tuple(person for person in room.people if person not in leaving),
            host=None if room.host == self.person else room.host,
            removed=room.removed | gone if self.removed else room.removed,
        )

    def story(self, before: Table) -> Story | None:
        return Happening.REMOVED if self.removed else Happening.LEFT, self.person


class HostChanged(RoomEvent, stored_as="HostChanged"):
    person: int

    def change(self, room: Room) -> Room:
        return replace(room, host=self.person)

    def story(self, before: Table) -> Story | None:
        return Happening.HOST, self.person


class Seated(RoomEvent, stored_as="Seated"):
    """A person takes a seat, or with no seat, stands up."""

    person: int
    seat: Seat | None
    crowded_out: bool = False
    """They did not choose to stand: there are too few seats for everyone."""

    def change(self, room: Room) -> Room:
        room = room.with_person(
            self.person,
            seat=self.seat,
            next_seat=None,
            just_watching=self.seat is None and not self.crowded_out,
            stand_in=False,
            was_idle=False,
            ready=False,
        )
        return replace(room, cut=None)

    def story(self, before: Table) -> Story | None:
        return (Happening.SAT, self.person) if self.seat and before.play else None


class TookOver(RoomEvent, stored_as="TookOver"):
    """A person takes a seat in mid-hand, and counts as one of those who were dealt its cards."""

    person: int
    seat: Seat

    def apply(self, table: Table) -> Table:
        """To the others it is one person on a new device, who has neither left nor arrived."""
        room = super().apply(table).room
        untold = {(Happening.ARRIVED, self.person)}
        untold |= {(Happening.LEFT, was) for seat, was in room.dealt_to if seat == self.seat}
        news = tuple(it for it in room.news if (it.kind, it.person) not in untold)
        return replace(table, room=replace(room, news=news))

    def change(self, room: Room) -> Room:
        room = replace(room, dealt_to=(*room.dealt_to, (self.seat, self.person)))
        return room.with_person(self.person, seat=self.seat)

    def story(self, before: Table) -> Story | None:
        return Happening.BACK, self.person


class SeatKept(RoomEvent, stored_as="SeatKept"):
    """A latecomer is to have this seat from the next deal."""

    person: int
    seat: Seat

    def change(self, room: Room) -> Room:
        return room.with_person(self.person, next_seat=self.seat, just_watching=False)


class CutMade(RoomEvent, stored_as="CutMade"):
    cut: CutShown

    def change(self, room: Room) -> Room:
        return replace(room, cut=self.cut)


class Readied(RoomEvent, stored_as="Readied"):
    person: int

    def change(self, room: Room) -> Room:
        return room.with_person(self.person, ready=True)


class StandInChanged(RoomEvent, stored_as="StandInChanged"):
    person: int
    standing_in: bool
    was_idle: bool = False

    def change(self, room: Room) -> Room:
        return room.with_person(self.person, stand_in=self.standing_in, was_idle=self.was_idle)

    def story(self, before: Table) -> Story | None:
        return Happening.STAND_IN if self.standing_in else Happening.BACK, self.person


class Said(RoomEvent, stored_as="Said"):
    message: Message

    def change(self, room: Room) -> Room:
        return replace(room, chat=(*room.chat, self.message)[-CHAT_KEPT:])


class PlayerChanged(RoomEvent, stored_as="PlayerChanged"):
    """One player's places pass to another. Both have now seen any cards that go with them."""

    old: str
    new: str

    def change(self, room: Room) -> Room:
        present = room.on_device(self.old)
        left = [it for it in room.gone if it.player == self.old]
        for person in present:
            room = room.with_person(person.id, player=self.new)
        gone = (replace(it, player=self.new) if it in left else it for it in room.gone)
        return room.with_gone((*gone, *map(_untallied, present)))


class Forgotten(RoomEvent, stored_as="Forgotten"):
    """These people's names and words are being erased from the log, so they go from memory too."""

    people: tuple[int, ...]

    def change(self, room: Room) -> Room:
        chat = tuple(message for message in room.chat if message.person not in self.people)
        room = room.with_gone(it for it in room.gone if it.id not in self.people)
        if room.keeping and room.keeping.named_by in self.people:
            room = replace(room, keeping=replace(room.keeping, name=NO_TABLE_NAME))
        return _named_in_news(replace(room, chat=chat), self.people, NO_NAME)
