"""Exporting and deleting all that is stored about a player."""

from contextlib import suppress
from functools import partial
from typing import Any

from whist.coach import at_table
from whist.service import clock
from whist.service.challenges import Challenges
from whist.service.drives.drives import Drives
from whist.service.jobs import cards_json
from whist.service.ledger import Ledger
from whist.service.live_cards import check_loans_may_end
from whist.service.players import Players
from whist.service.progress import Progress
from whist.service.tables import CHANCE, Tables
from whist.store import analyses, devices, erasure, hands, holdings, log, players
from whist.store.database import Database
from whist.store.players import Player
from whist.tables import view
from whist.tables.actions import seating
from whist.tables.actions.request import Caller
from whist.tables.attention import Attendance
from whist.tables.events import Event
from whist.tables.events.people import Forgotten
from whist.tables.kept import Result
from whist.tables.options import Mode
from whist.tables.refusal import NotFound
from whist.tables.table import Table
from whist.tables.traces import people_who_were, words_of


class OwnData:
    def __init__(
        self,
        database: Database,
        ledger: Ledger,
        tables: Tables,
        players: Players,
        progress: Progress,
        challenges: Challenges,
        drives: Drives,
    ) -> None:
        self._database = database
        self._ledger = ledger
        self._tables = tables
        self._players = players
        self._progress = progress
        self._challenges = challenges
        self._drives = drives

    async def export(self, player: Player) -> dict[str, Any]:
        """Tables are exported as the player sees them, so that no hidden card gets out this way."""
        visited = await self._database.read(players.tables_visited, player.id)
        imported = await self._database.read(hands.imported_by, player.id)
        played = await self._progress.history(player)
        others = await self._progress.in_other_games(player)
        tries = await self._database.read(holdings.puzzles_tried, player.id)
        return {
            "name": player.name,
            "hands": [{**line, **await self._cards(line["id"])} for line in played],
            "other_games": [await self._other_game(result) for result in others],
            "imported": [{"id": hand_id, **await self._cards(hand_id)} for hand_id in imported],
            "tables": [await self._table(table_id, player) for table_id in visited],
            "challenges": await self._challenges.of_player(player),
            "drives": await self._drives.export(player.id),
            "puzzle_tries": [_try_shown(tried) for tried in tries],
            "devices": await self._database.read(devices.described, player.id),
            "settings": await self._database.read(devices.all_settings, player.id),
        }

    async def _cards(self, hand_id: str | None) -> dict[str, Any]:
        hand = await self._database.read(hands.find, hand_id) if hand_id else None
        if hand is None:
            return {}
        made = await self._database.read(analyses.of_hands, [hand.id])
        cards = {"deal_number": hand.record.number, **cards_json(at_table.played(hand.record))}
        return {"title": hand.record.title, "cards": cards, "analysis": made[hand.id]}

    async def _other_game(self, result: Result) -> dict[str, Any]:
        hand = await self._database.read(hands.find, result.hand_id)
        if hand is None:
            return {}
        return {
            "id": hand.id,
            "game": result.game,
            "finished": clock.moment(result.finished),
            "seat": result.seat,
            "tricks": result.tricks,
            "marks": result.marks,
            "rules": hand.record.rules.as_json(),
            "deal_number": hand.record.number,
            "deal": hand.record.deal,
            "moves": hand.record.plays,
        }

    async def _table(self, table_id: str, player: Player) -> dict[str, Any]:
        table, events = (await self._ledger.get(table_id)).table, await self._events(table_id)
        today = clock.today()
        # Set deals that were given up are still to be played by others, and were never shown.
        given_up = table.terms.programme is not None and table.room.person_of(player.id) is None
        withheld = given_up or table.terms.is_secret(today)
        return {
            "view": None if withheld else view.view(table, player.id, (), today),
            "said": words_of(people_who_were(player.id, events), events),
        }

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
            await self._drives.forget(player.id)
            for table_id in await self._database.read(players.tables_visited, player.id):
                with suppress(NotFound):  # A second request to delete was quicker.
                    await self._erase_from_table(table_id, player)
            erased = await self._database.write(erasure.erase_player, player.id)

    async def _erase_from_table(self, table_id: str, player: Player) -> None:
        live = await self._ledger.get(table_id)
        if live.table.terms.mode is Mode.FRIENDS:
            people = tuple(people_who_were(player.id, await self._events(table_id)))
            await self._tables.amend(live, partial(_withdraw, player, people, live.attendance))
        await self._database.write(erasure.erase_from_table, table_id, player.id)

    async def _events(self, table_id: str) -> list[Event]:
        entries = await self._database.read(log.about_people, table_id)
        return [event for entry in entries for event in entry.events]


def _try_shown(tried: Any) -> dict[str, Any]:
    return {
        "puzzle": tried.puzzle_id,
        "tried": clock.moment(tried.tried),
        "correct": tried.correct,
        "card": tried.card,
    }


def _withdraw(
    player: Player, people: tuple[int, ...], attendance: Attendance, table: Table
) -> list[Event]:
    person = table.room.person_of(player.id)
    caller = Caller(player.id, None, CHANCE, attendance)
    leaving = seating.depart(table, person, caller) if person else []
    return [*leaving, Forgotten(people)]
