"""Actions of the host."""

from whist.rules import PACK, cut_for_partners
from whist.tables.actions.dealing import change_places, deal, seat_latecomers
from whist.tables.actions.request import Caller
from whist.tables.actions.seating import check_friends, check_no_drive, check_not_at_leisure
from whist.tables.attention import Attendance, yet_to_see_the_end
from whist.tables.cutting_in import changes_due, turn
from whist.tables.events import Event
from whist.tables.events.people import CutMade, HostChanged, Left, Seated
from whist.tables.events.terms import BackToLobby
from whist.tables.refusal import Forbidden, NotFound, Refusal
from whist.tables.stored_values import CutShown, Person
from whist.tables.table import Phase, Table

_SEATS_FROM_LOWEST = ("N", "S", "E", "W")


def cut(table: Table, person: Person, caller: Caller) -> list[Event]:
    check_host(table, person, "call the cut")
    _check_lobby(table)
    if not table.terms.rules.partnership:
        raise Refusal("not_allowed", "This game has no partners to cut for.")
    willing = [other for other in table.room.people if not other.just_watching]
    here = (
        table.room.players if table.room.at_leisure else {caller.player, *caller.attendance.present}
    )
    drawers = sorted(willing, key=lambda it: (it.player not in here, turn(it), it.seat is None))[:4]
    outcome = cut_for_partners(lambda count: caller.chance.sample(PACK, count))
    seats = dict(zip(outcome.order, _SEATS_FROM_LOWEST, strict=True))
    draws = tuple(tuple((seats[drawer], card) for drawer, card in draw) for draw in outcome.draws)
    return [
        *(Seated(it.id, None, crowded_out=True) for it in table.room.seated if it not in drawers),
        *(Seated(drawer.id, seats[place]) for place, drawer in enumerate(drawers)),
        CutMade(CutShown(table.version + 1, draws, seats[outcome.dealer])),
    ]


def start(table: Table, person: Person, caller: Caller) -> list[Event]:
    check_host(table, person, "start the game")
    _check_lobby(table)
    if not table.room.seated:
        raise Refusal("nobody_seated", "Someone must take a seat first.")
    return deal(table, caller.chance)


def new_partners(table: Table, person: Person, caller: Caller) -> list[Event]:
    check_friends(table)
    check_host(table, person, "call for new partners")
    if table.phase is not Phase.GAME_OVER:
        raise Refusal("game_not_over", "The table goes back to the lobby once the game is over.")
    if behind := [it for it in yet_to_see_the_end(table) if it.player != person.player]:
        raise Refusal("at_leisure", f"{behind[0].name} has yet to see how the game ended.")
    changes = changes_due(table, caller.attendance.present)
    return [BackToLobby(), *change_places(changes), *seat_latecomers(table)]


def remove(table: Table, person: Person, unwanted: int) -> list[Event]:
    check_host(table, person, "remove someone")
    if unwanted == person.id:
        raise Refusal("not_allowed", "You cannot remove yourself, but you can leave.")
    if table.room.person(unwanted) is None:
        raise NotFound("no_such_person", "That person is not in the room.")
    return [Left(unwanted, removed=True)]


def take_over(table: Table, person: Person, attendance: Attendance) -> list[Event]:
    check_no_drive(table)
    if person.companion:
        raise Forbidden("not_allowed", "The host is someone with a device of their own.")
    host = table.room.person(table.room.host or 0)
    if host and host.id != person.id:
        check_not_at_leisure(table, host)
        if not attendance.is_missing(host):
            raise Refusal("not_away", f"{host.name}, the host, is at the table.")
    if person.seat is None and table.room.seated:
        raise Forbidden("not_seated", "Someone with a seat can take over as host.")
    return [] if table.room.host == person.id else [HostChanged(person.id)]


def check_host(table: Table, person: Person, deed: str) -> None:
    check_no_drive(table)
    if table.room.host != person.id:
        raise Forbidden("not_host", f"Only the host can {deed}.")


def _check_lobby(table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise Refusal("already_started", "The game has already started.")
