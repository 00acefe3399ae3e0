"""Actions by which people come, sit, talk and go."""

from whist.games import Rules, Seat
from whist.tables.actions.playing import not_seated
from whist.tables.actions.request import Caller, check_room
from whist.tables.attention import Attendance
from whist.tables.cutting_in import queue
from whist.tables.events import Event, apply
from whist.tables.events.people import (
    HostChanged,
    Joined,
    Left,
    PlayerChanged,
    Renamed,
    Said,
    Seated,
    SeatKept,
    StandInChanged,
)
from whist.tables.refusal import Forbidden, Invalid, Refusal
from whist.tables.stored_values import Message, Mode, Person
from whist.tables.table import Phase, Table


def join(person: Person, name: str | None) -> list[Event]:
    """Any action lets its caller in, so only a change of name is left to do."""
    return [Renamed(person.id, name)] if name and name != person.name else []


def sit(table: Table, person: Person, seat: Seat, wait: bool = False) -> list[Event]:
    """A latecomer who will wait has the seat kept for them while a hand is in play.

    Two people who share a device may swap.
    """
    check_is_seat(table.terms.rules, seat)
    if person.seat == seat:
        return []
    check_friends(table)
    check_no_drive(table)
    claimant = table.room.claimant(seat)
    if claimant and claimant.player == person.player and claimant.seat and person.seat:
        _check_between_hands(table)
        return [Seated(claimant.id, person.seat), Seated(person.id, seat)]
    if claimant and claimant.id != person.id:
        raise Refusal("seat_taken", f"{claimant.name} has that seat.")
    if wait and person.seat is None and table.phase is Phase.PLAYING:
        return [] if claimant else [SeatKept(person.id, seat)]
    _check_between_hands(table)
    return [Seated(person.id, seat)]


def stand(table: Table, person: Person) -> list[Event]:
    """At a full table, it also gives up one's turn to cut in."""
    check_friends(table)
    check_no_drive(table)
    if person.seat:
        _check_between_hands(table)
    elif person.next_seat is None and (person.just_watching or table.open_seats):
        raise not_seated()
    return [Seated(person.id, None)]


def wait_for_a_turn(table: Table, person: Person) -> list[Event]:
    """Someone who chose to watch will cut in after all."""
    return [Seated(person.id, None, crowded_out=True)] if person.just_watching else []


def add_companion(table: Table, person: Person, name: str) -> list[Event]:
    """Somebody else plays on the caller's device, in the first seat that is free."""
    check_friends(table)
    check_no_drive(table)
    check_room(table)
    companion = Person(table.room.joined + 1, person.player, name)
    joined = Joined(companion.id, companion.player, name, companion=True)
    free = table.open_seats
    return [joined, *(sit(table, companion, free[0], wait=True) if free else [])]


def leave(table: Table, person: Person, caller: Caller) -> list[Event]:
    """At a drive, a seat is kept for its owner until the hand ends."""
    if table.terms.drive and person.seat:
        return [StandInChanged(person.id, True)] if table.phase is Phase.PLAYING else []
    return depart(table, person, caller)


def depart(table: Table, person: Person, caller: Caller) -> list[Event]:
    going = _going(table, person, caller)
    if table.play is None or table.open_seats:
        return going  # Anyone who wants a seat is choosing one, or could have had one already.
    after = apply(table, going)
    heirs = zip(queue(after.room, caller.attendance.present), after.open_seats, strict=False)
    return [*going, *(SeatKept(heir.id, seat) for heir, seat in heirs)]


def _going(table: Table, person: Person, caller: Caller) -> list[Event]:
    others = [it for it in table.room.people if it.player != person.player and not it.companion]
    if table.room.host != person.id or not others or table.terms.drive:
        return [Left(person.id)]
    is_missing = caller.attendance.is_missing
    heir = min(others, key=lambda other: (is_missing(other), other.seat is None))
    return [Left(person.id), HostChanged(heir.id)]


def stand_in(table: Table, person: Person, attendance: Attendance, seat: Seat) -> list[Event]:
    check_is_seat(table.terms.rules, seat)
    if not any(it.seat or it.next_seat for it in table.room.on_device(person.player)):
        raise not_seated()
    owner = table.room.owner(seat)
    if owner is None:
        raise Refusal("seat_empty", "Nobody has that seat.")
    check_not_at_leisure(table, owner)
    if owner.player == person.player or not attendance.is_missing(owner):
        raise Refusal("not_away", f"{owner.name} is at the table.")
    if owner.stand_in:
        return []
    was_idle = owner.player in attendance.idle and owner.player in attendance.present
    return [StandInChanged(owner.id, True, was_idle)]


def set_stand_in(
    table: Table, seat: Seat, standing_in: bool, attendance: Attendance
) -> list[Event]:
    """On a drive's word."""
    owner = table.room.owner(seat)
    if owner is None or owner.stand_in == standing_in or table.phase is not Phase.PLAYING:
        return []
    was_idle = standing_in and owner.player in attendance.present
    return [StandInChanged(owner.id, standing_in, was_idle)]


def chat(table: Table, person: Person, text: str) -> list[Event]:
    check_friends(table)
    return [Said(Message(table.version + 1, person.id, person.name, text))]


def hand_over_place(table: Table, old: str, new: str) -> list[Event]:
    """Two players become one. If both are in this room, the one with a seat keeps their place."""
    events: list[Event] = [PlayerChanged(old, new)]
    both = [it for it in table.room.people if it.player in (old, new) and not it.companion]
    if len(both) < 2:
        return events
    kept, spare = sorted(both, key=lambda person: (person.seat is None, person.player == old))
    heir = [HostChanged(kept.id)] if table.room.host == spare.id else []
    return [Left(spare.id), *heir, *events]


def check_friends(table: Table) -> None:
    if table.terms.mode is not Mode.FRIENDS:
        raise Forbidden("not_allowed", "That is only for a table with friends.")


def check_not_at_leisure(table: Table, absent: Person) -> None:
    if table.room.at_leisure:
        raise Refusal(
            "at_leisure", f"This table is played at leisure, and waits for {absent.name}."
        )


def check_no_drive(table: Table) -> None:
    if table.terms.drive:
        raise Forbidden("not_allowed", "This table is run by its drive.")


def check_is_seat(rules: Rules, seat: Seat) -> None:
    if seat not in rules.seats:
        raise Invalid("invalid_request", f"The seats in this game are {', '.join(rules.seats)}.")


def _check_between_hands(table: Table) -> None:
    if table.phase is Phase.PLAYING:
        raise Refusal("hand_in_play", "Seats change between hands. Wait for this one to end.")
