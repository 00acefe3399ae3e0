"""A caller's action, from arriving at the table to the events that it causes."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from random import Random

from whist.tables.actions.dealing import deal_when_ready
from whist.tables.attention import Attendance
from whist.tables.engines import OnOffer
from whist.tables.events import Event, apply
from whist.tables.events.cards import AppealEnded, TakenBack
from whist.tables.events.people import Joined, StandInChanged
from whist.tables.refusal import Forbidden, NotFound, Refusal
from whist.tables.stored_values import Mode, Outcome, Person, guest_name
from whist.tables.table import Table

MAX_PEOPLE = 40


@dataclass(frozen=True, slots=True)
class Caller:
    """Who is asking, and all from outside the table that the answer depends on."""

    player: str
    name: str | None
    chance: Random
    attendance: Attendance = field(default_factory=Attendance)
    found: Table | None = None
    """The table as the request found it on arriving."""
    as_person: int | None = None
    """Which of the people on the caller's device is acting, if not its owner."""
    engines: OnOffer = field(default_factory=dict)


Action = Callable[[Table, Person, Caller], list[Event]]


def act(table: Table, caller: Caller, action: Action) -> tuple[Table, list[Event]]:
    """Carry out an action, or raise a `Refusal`. The caller first joins or returns, if need be."""
    person, arrival = _arrive(table, caller)
    table = apply(table, arrival)
    events = action(table, person, caller)
    table = apply(table, events)
    after = sequel(table, caller.chance, caller.attendance.present)
    return apply(table, after), arrival + events + after


def sequel(table: Table, chance: Random, present: Collection[str]) -> list[Event]:
    """What happens once nobody's word is lacking, be it given or no longer needed."""
    if (appeal := table.open_appeal) is None:
        return deal_when_ready(table, chance, present)
    if any(person.seat == appeal.seat for person in table.holding_cards):
        if table.yet_to_answer:
            return []
        # Friends who have all gone have not agreed. The computer alone need not be asked.
        if appeal.agreed or len(table.dealt_in) == 1:
            return [TakenBack(appeal.place)]
    return [AppealEnded(Outcome.LAPSED)]


def check_may_watch(table: Table, player: str | None) -> None:
    if table.terms.mode is Mode.SOLO and table.room.person_of(player) is None:
        raise no_such_table()
    if table.terms.is_sealed and table.room.person_of(player) is None:
        raise Forbidden("withheld", "Nobody may watch this deal until every table has finished it.")


def no_such_table() -> Refusal:
    return NotFound("no_such_table", "There is no such table, or it is someone else's own game.")


def welcome_back(table: Table, player: str | None) -> list[Event]:
    """Give a seat back to an owner who connects. An idle owner's page does that by itself."""
    returned = (person for person in table.room.on_device(player) if not person.was_idle)
    return [event for person in returned for event in _seat_back(person)]


def _seat_back(person: Person) -> list[Event]:
    return [StandInChanged(person.id, False)] if person.stand_in else []


def newcomer(table: Table, caller: Caller) -> tuple[Person, list[Event]]:
    number = table.room.joined + 1
    person = Person(number, caller.player, caller.name or guest_name(number))
    return person, [Joined(person.id, person.player, person.name)]


def _arrive(table: Table, caller: Caller) -> tuple[Person, list[Event]]:
    together = table.room.on_device(caller.player)
    for person in together:
        if caller.as_person in (None, person.id):
            return person, [event for each in together for event in _seat_back(each)]
    check_may_watch(table, caller.player)
    if caller.as_person is not None:
        raise Forbidden("not_your_companion", "That person does not play on this device.")
    if caller.player in table.room.removed:
        raise Forbidden("removed", "The host has removed you from this table.")
    check_room(table)
    return newcomer(table, caller)


def check_room(table: Table) -> None:
    if len(table.room.people) >= MAX_PEOPLE:
        raise Refusal("room_full", f"This room is full: it holds {MAX_PEOPLE} people.")
