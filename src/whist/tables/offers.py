"""What a caller may do about seats and missing people, for the page to offer."""

from collections.abc import Callable

from whist.games import Seat
from whist.tables import shapes
from whist.tables.actions import hosting, seating
from whist.tables.attention import Attendance
from whist.tables.events import Event
from whist.tables.refusal import Refusal
from whist.tables.stored_values import Mode, Person
from whist.tables.table import Phase, Table


def offers(table: Table, player: str | None, attendance: Attendance) -> shapes.Offers:
    """Each is found by trying its action, so that an offer and its action cannot disagree."""
    person, seats = table.room.person_of(player), table.seats
    if table.terms.mode is Mode.SOLO or player in table.room.removed:
        return {"stand_in": [], "take_over": False, "sit": []}
    if person is None:
        return {"stand_in": [], "take_over": False, "sit": table.open_seats}
    return {
        "stand_in": [seat for seat in seats if _may_replace(table, person, attendance, seat)],
        "take_over": _does_something(lambda: hosting.take_over(table, person, attendance)),
        "sit": [seat for seat in seats if _may_sit(table, person, seat)],
    }


def _may_replace(table: Table, person: Person, attendance: Attendance, seat: Seat) -> bool:
    return table.phase is not Phase.LOBBY and _does_something(
        lambda: seating.stand_in(table, person, attendance, seat)
    )


def _may_sit(table: Table, person: Person, seat: Seat) -> bool:
    return _does_something(lambda: seating.sit(table, person, seat, wait=True))


def _does_something(action: Callable[[], list[Event]]) -> bool:
    try:
        return bool(action())
    except Refusal:
        return False
