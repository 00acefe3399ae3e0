"""What callers do at tables."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import SystemRandom

from sqlalchemy import Connection

from whist import bots
from whist.rules import Deal
from whist.service.computer import Computer
from whist.service.ledger import Ledger
from whist.service.live_table import LiveTable
from whist.service.presence import Presence
from whist.store import hands, log, players
from whist.store.database import Database
from whist.store.players import Player
from whist.tables import records
from whist.tables.actions import playing
from whist.tables.actions.dealing import deal_when_ready, new_id
from whist.tables.actions.opening import open_table
from whist.tables.actions.request import Action, Caller, act, check_may_watch, no_such_table
from whist.tables.events import Event, apply
from whist.tables.events.cards import Opened
from whist.tables.parts import AskedDeal
from whist.tables.refusal import Refusal
from whist.tables.table import Table

MAX_UNFINISHED_TABLES = 500
CHANCE = SystemRandom()


class Tables:
    def __init__(
        self, database: Database, ledger: Ledger, computer: Computer, presence: Presence
    ) -> None:
        self._database = database
        self._ledger = ledger
        self._computer = computer
        self._presence = presence

    async def create(
        self,
        player: Player,
        opened: Opened,
        asked: AskedDeal | None = None,
        also: Callable[[Connection, str], None] | None = None,
    ) -> LiveTable:
        """Open a table. `also` is given its id within the transaction that stores it."""
        if asked and await self.has_played(player, Deal.from_number(asked.number)):
            asked = replace(asked, seen_before=True)
        events = open_table(opened, Caller(player.id, player.name, CHANCE), asked)
        table = apply(Table.unopened(new_id(CHANCE)), events)
        summary = records.summary(table)

        def store(connection: Connection) -> None:
            _check_room_for_table(connection, player)
            log.begin(connection, log.Entry(table.id, 1, None, events, summary), summary)
            if also:
                also(connection, table.id)

        await self._database.write(store)
        return await self.look(table.id, player)

    async def has_played(self, player: Player, deal: Deal) -> bool:
        return await self._database.read(hands.has_played, player.id, deal)

    async def look(self, table_id: str, player: Player | None) -> LiveTable:
        """The table as it is now, if this caller may see it."""
        live = await self._ledger.get(table_id)
        check_may_watch(live.table, player.id if player else None)
        self._computer.nudge(live)
        return live

    async def act(self, table_id: str, player: Player, action_id: str, action: Action) -> LiveTable:
        """Returns once the action is stored. One that was stored before is not applied again."""
        live, found = await self._ledger.get_to_act(table_id, player.id)
        key = hashlib.blake2b(f"{player.id} {action_id}".encode(), digest_size=10).hexdigest()
        async with live.lock:
            caller = Caller(player.id, player.name, CHANCE, live.attendance, found)
            await self._ledger.commit(live, partial(act, caller=caller, action=action), key)
        self._presence.acted(live, player.id)
        self._computer.nudge(live)
        return live

    async def amend(self, live: LiveTable, change: Callable[[Table], list[Event]]) -> None:
        """Store events that no caller asked for by an action."""

        def decide(table: Table) -> tuple[Table, list[Event]]:
            events = change(table)
            events += deal_when_ready(apply(table, events), CHANCE) if events else []
            return apply(table, events), events

        async with live.lock:
            await self._ledger.commit(live, decide)
        self._computer.nudge(live)

    async def amend_all_of(self, player_id: str, change: Callable[[Table], list[Event]]) -> None:
        for table_id in await self._database.read(players.tables_visited, player_id):
            await self.amend(await self._ledger.get(table_id), change)

    async def hint(self, table_id: str, player: Player) -> bots.Hint:
        """The hand is marked first, so that no hint goes unrecorded."""
        live = await self.look(table_id, player)
        person = live.table.room.person_of(player.id)
        if person is None:
            raise no_such_table()
        await self.amend(live, lambda table: playing.hint(table, person))
        hand = playing.on_turn(live.table, person).hand
        return await self._computer.hint(hand.view(playing.seat_of(person)))


def _check_room_for_table(connection: Connection, player: Player) -> None:
    if players.count_unfinished(connection, player.id) >= MAX_UNFINISHED_TABLES:
        raise Refusal(
            "too_many_tables",
            f"You have {MAX_UNFINISHED_TABLES} unfinished tables. Finish or leave one first.",
        )
