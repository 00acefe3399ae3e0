"""Deleting all that is stored about a player."""

from contextlib import suppress
from functools import partial

from whist.service.club import Club
from whist.service.people.devices import check_loans_may_end
from whist.service.play.tables import CHANCE
from whist.store import erasure, log, players
from whist.store.players import Player
from whist.tables.actions import seating
from whist.tables.actions.request import Caller
from whist.tables.attention import Attendance
from whist.tables.events import Event
from whist.tables.events.people import Forgotten
from whist.tables.refusal import NotFound
from whist.tables.stored_values import Mode
from whist.tables.table import Table
from whist.tables.traces import people_who_were


async def delete(club: Club, player: Player) -> None:
    """The player goes last, so that a deletion that is cut short can be asked for again."""
    await check_loans_may_end(club, player.id)
    with club.players.shut_out(player.id):
        await _erase(club, player)
        club.players.forget(player.id)
    await club.database.scrub()


async def _erase(club: Club, player: Player) -> None:
    """Round again, if a request that was under way has brought the player to another table."""
    erased = False
    while not erased:
        await club.drives.forget(player)
        for table_id in await club.database.read(players.tables_visited, player.id):
            with suppress(NotFound):  # A second request to delete was quicker.
                await _erase_from_table(club, table_id, player)
        erased = await club.database.write(erasure.erase_player, player.id)


async def _erase_from_table(club: Club, table_id: str, player: Player) -> None:
    live = await club.ledger.get(table_id)
    if live.table.terms.mode is Mode.FRIENDS:
        events = await club.database.read(log.events_about_people, table_id)
        people = tuple(people_who_were(player.id, events))
        await club.tables.amend(live, partial(_withdraw, player, people, live.attendance))
    elif live.table.version > erasure.ACTIONS_AT_ONCE:
        while await club.database.write(erasure.thin_out, table_id, player.id):
            pass
    await club.database.write(erasure.erase_from_table, table_id, player.id)


def _withdraw(
    player: Player, people: tuple[int, ...], attendance: Attendance, table: Table
) -> list[Event]:
    person = table.room.person_of(player.id)
    caller = Caller(player.id, None, CHANCE, attendance)
    leaving = seating.depart(table, person, caller) if person else []
    return [*leaving, Forgotten(people)]
