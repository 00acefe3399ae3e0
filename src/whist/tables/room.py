"""The people at a table."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from whist.games import Seat
from whist.tables.stored_values import CutShown, Keeping, Message, News, Person


@dataclass(frozen=True, slots=True)
class Room:
    """The people at a table and what they have settled among themselves."""

    people: tuple[Person, ...] = ()
    host: int | None = None
    joined: int = 0
    """How many have ever joined, so that no person's id is used twice."""
    removed: frozenset[str] = frozenset()
    cut: CutShown | None = None
    chat: tuple[Message, ...] = ()
    news: tuple[News, ...] = ()
    dealt_to: tuple[tuple[Seat, int], ...] = ()
    """Who sat where when the hand was dealt. Seats may change while its result is still shown."""
    gone: tuple[Person, ...] = ()
    """Those who have left, if they have games in the tally or have seen cards of this hand."""
    keeping: Keeping | None = None

    @property
    def at_leisure(self) -> bool:
        return self.keeping is not None and self.keeping.leisure

    def person_of(self, player: str | None) -> Person | None:
        for person in self.people:
            if person.player == player:
                return person
        return None

    def on_device(self, player: str | None) -> list[Person]:
        """The player's own person, and then their companions."""
        return [person for person in self.people if person.player == player]

    def person(self, person_id: int) -> Person | None:
        return next((person for person in self.people if person.id == person_id), None)

    def owner(self, seat: Seat) -> Person | None:
        for person in self.people:
            if person.seat == seat:
                return person
        return None

    def claimant(self, seat: Seat) -> Person | None:
        """Whoever has the seat, or will have it at the next deal."""
        return next((p for p in self.people if seat in (p.seat, p.next_seat)), None)

    @property
    def players(self) -> list[str]:
        return [person.player for person in self.people]

    @property
    def seated(self) -> list[Person]:
        return [person for person in self.people if person.seat]

    @property
    def card_holders(self) -> set[str]:
        """The players who were dealt into this hand. Leaving does not make one forget a card."""
        dealt = {person for _, person in self.dealt_to}
        return {person.player for person in (*self.people, *self.gone) if person.id in dealt}

    def with_gone(self, gone: Iterable[Person]) -> "Room":
        dealt = {person for _, person in self.dealt_to}
        return replace(self, gone=tuple(it for it in gone if it.games or it.id in dealt))

    def with_person(self, person_id: int, **changes: Any) -> "Room":
        people = (replace(p, **changes) if p.id == person_id else p for p in self.people)
        return replace(self, people=tuple(people))
