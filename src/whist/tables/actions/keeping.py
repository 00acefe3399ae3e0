"""Keeping a table for good, and playing it at leisure."""

from whist.tables.actions.seating import check_friends, check_no_drive
from whist.tables.events import Event
from whist.tables.events.keeping import Kept, LeisureSet, LetGo, bookmarked
from whist.tables.refusal import Forbidden, Refusal
from whist.tables.stored_values import Person
from whist.tables.table import Table


def keep(table: Table, person: Person, name: str | None, leisure: bool | None) -> list[Event]:
    """Not for the host alone: at leisure nobody can take over from a host who never comes back."""
    _check_may_keep(table, person)
    keeping, events = table.room.keeping, list[Event]()
    if name and (keeping is None or name != keeping.name):
        events.append(Kept(person.id, name))
    elif keeping is None:
        raise Refusal("not_kept", "Give the table a name first.")
    if leisure not in (None, table.room.at_leisure):
        events.append(LeisureSet(person.id, bool(leisure)))
    return [*bookmarked(table, table.room.people), *events] if events else []


def let_go(table: Table, person: Person) -> list[Event]:
    _check_may_keep(table, person)
    if table.room.keeping is None:
        return []
    no_leisure = [LeisureSet(person.id, False)] if table.room.at_leisure else []
    return [*bookmarked(table, table.room.people), *no_leisure, LetGo(person.id)]


def _check_may_keep(table: Table, person: Person) -> None:
    check_friends(table)
    check_no_drive(table)
    if not any(it.seat or it.id == table.room.host for it in table.room.on_device(person.player)):
        raise Forbidden("not_seated", "That is for the host, or for someone with a seat.")
