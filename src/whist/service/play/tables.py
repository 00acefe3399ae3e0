"""What callers do at tables."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import SystemRandom

from whist.games import Hint, Variant
from whist.service.play.computer import Computer
from whist.service.play.ledger import TableLedger
from whist.service.play.live_table import LiveTable
from whist.service.play.presence import Presence
from whist.service.portable.listings import TableListed, table_listed
from whist.service.processes.background import Background
from whist.store import hands, log, players
from whist.store.database import Database
from whist.store.players import Player
from whist.tables.actions import playing
from whist.tables.actions.dealing import cards_of, new_id
from whist.tables.actions.opening import open_table
from whist.tables.actions.request import Action, Caller, act, check_may_watch, no_such_table, sequel
from whist.tables.events import Event, apply
from whist.tables.events.terms import Opened
from whist.tables.records import COMPUTERS_TURN
from whist.tables.stored_values import AskedDeal, Stored
from whist.tables.table import Scores, Table

CHANCE = SystemRandom()


class Tables:
    def __init__(
        self,
        database: Database,
        ledger: TableLedger,
        computer: Computer,
        presence: Presence,
        background: Background,
    ) -> None:
        self._database = database
        self._ledger = ledger
        self._computer = computer
        self._presence = presence
        self._background = background

    async def create(
        self,
        player: Player,
        opened: Opened,
        asked: AskedDeal | None = None,
        beside: log.Beside | None = None,
    ) -> LiveTable:
        if asked:
            cards = cards_of(asked, Scores.clean(opened.terms).game).stored()
            asked = replace(asked, seen_before=await self.has_played(player, cards))
        events = open_table(opened, Caller(player.id, player.name, CHANCE), asked)
        table = apply(Table.unopened(new_id(CHANCE)), events)
        await self._database.write(log.begin, table, events, beside)
        return await self.look(table.id, player)

    async def has_played(self, player: Player, deal: Stored) -> bool:
        return await self._database.read(hands.has_played, player.id, deal)

    async def look(self, table_id: str, player: Player | None) -> LiveTable:
        """The table as it is now, if this caller may see it."""
        live = await self._ledger.get(table_id)
        check_may_watch(live.table, player.id if player else None)
        self._computer.nudge(live)
        return live

    async def listed(self, player: Player) -> list[TableListed]:
        """The tables to come back to: first where friends are waiting, and then the kept ones.

        The computer stops at a table that all have left. Between friends it is woken, or the next
        person's turn would never come.
        """
        found = await self._database.read(players.tables_to_return_to, player.id)
        for table in found:
            if table.turns == COMPUTERS_TURN and table.is_between_devices:
                self._background.start(self.look(table.table_id, player))
        return sorted(
            (table_listed(it, player.id) for it in found),
            key=lambda it: (not it["remind"], not it["name"]),
        )

    async def act(
        self,
        table_id: str,
        player: Player,
        action_id: str,
        action: Action,
        as_person: int | None = None,
    ) -> LiveTable:
        """Returns once the action is stored. One that was stored before is not applied again."""
        live, found = await self._ledger.get_to_act(table_id, player.id)
        key = action_key(player, action_id)
        async with live.lock:
            engines = self._computer.engines.on_offer
            caller = Caller(
                player.id, player.name, CHANCE, live.attendance, found, as_person, engines
            )
            await self._ledger.commit(live, partial(act, caller=caller, action=action), key)
        self._presence.acted(live, player.id)
        self._computer.nudge(live)
        return live

    async def amend(self, live: LiveTable, change: Callable[[Table], list[Event]]) -> None:
        """Store events that no caller asked for by an action."""

        def decide(table: Table) -> tuple[Table, list[Event]]:
            events = change(table)
            if events:
                events += sequel(apply(table, events), CHANCE, live.attendance.present)
            return apply(table, events), events

        async with live.lock:
            await self._ledger.commit(live, decide)
        self._computer.nudge(live)

    async def amend_all_of(self, player_id: str, change: Callable[[Table], list[Event]]) -> None:
        for table_id in await self._database.read(players.tables_visited, player_id):
            await self.amend(await self._ledger.get(table_id), change)

    async def hint(self, table_id: str, player: Player) -> tuple[Hint, Variant]:
        """The hand is marked first, so that no hint goes unrecorded."""
        live = await self.look(table_id, player)
        person = live.table.room.person_of(player.id)
        if person is None:
            raise no_such_table()
        await self.amend(live, lambda table: playing.hint(table, person))
        view = playing.on_turn(live.table, person).hand.view(playing.seat_of(person))
        variant = live.table.terms.variant
        return await self._computer.hint(variant, view), variant


def action_key(player: Player, action_id: str) -> str:
    """Stands for an action in a log, so that it is known if it is sent again."""
    return hashlib.blake2b(f"{player.id} {action_id}".encode(), digest_size=10).hexdigest()
