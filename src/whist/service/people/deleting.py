"""Deleting all that is stored about a player."""

from contextlib import suppress
from functools import partial

from whist.service.drives.drives import Drives
from whist.service.people.live_cards import check_loans_may_end
from whist.service.people.players import Players
from whist.service.play.ledger import Ledger
from whist.service.play.tables import CHANCE, Tables
from whist.store import erasure, log, players
from whist.store.database import Database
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


class OwnData:
    def __init__(
        self,
        database: Database,
        ledger: Ledger,
        tables: Tables,
        players: Players,
        drives: Drives,
    ) -> None:
        self._database = database
        self._ledger = ledger
        self._tables = tables
        self._players = players
        self._drives = drives

    async def delete(self, player: Player) -> None:
        """The player goes last, so that a deletion that is cut short can be asked for again."""
        await check_loans_may_end(self._database, self._ledger, player.id)
        with self._players.shut_out(player.id):
            await self._erase(player)
            self._players.forget(player.id)
        await self._database.scrub()

    async def _erase(self, player: Player) -> None:
        """Round again, if a request that was under way has brought the player to another table."""
        erased = False
        while not erased:
            await self._drives.forget(player)
            for table_id in await self._database.read(players.tables_visited, player.id):
                with suppress(NotFound):  # A second request to delete was quicker.
                    await self._erase_from_table(table_id, player)
            erased = await self._database.write(erasure.erase_player, player.id)

    async def _erase_from_table(self, table_id: str, player: Player) -> None:
        live = await self._ledger.get(table_id)
        if live.table.terms.mode is Mode.FRIENDS:
            people = tuple(people_who_were(player.id, await self._events(table_id)))
            await self._tables.amend(live, partial(_withdraw, player, people, live.attendance))
        elif live.table.version > erasure.ACTIONS_AT_ONCE:
            while await self._database.write(erasure.thin_out, table_id, player.id):
                pass
        await self._database.write(erasure.erase_from_table, table_id, player.id)

    async def _events(self, table_id: str) -> list[Event]:
        entries = await self._database.read(log.about_people, table_id)
        return [event for entry in entries for event in entry.events]


def _withdraw(
    player: Player, people: tuple[int, ...], attendance: Attendance, table: Table
) -> list[Event]:
    person = table.room.person_of(player.id)
    caller = Caller(player.id, None, CHANCE, attendance)
    leaving = seating.depart(table, person, caller) if person else []
    return [*leaving, Forgotten(people)]
