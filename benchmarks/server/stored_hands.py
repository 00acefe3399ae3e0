"""Filling a database with finished hands, row for row as a server would, but in bulk."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from sqlalchemy import Connection

from whist.store import log, players
from whist.store.opening import open_database
from whist.store.players import Player
from whist.tables.actions.dealing import deal, new_id
from whist.tables.actions.opening import open_table
from whist.tables.actions.request import Caller
from whist.tables.events import Event, apply
from whist.tables.events.cards import Moved
from whist.tables.events.people import Readied
from whist.tables.events.terms import Opened
from whist.tables.stored_values import Mode, Reason
from whist.tables.table import Table

_REASON = Reason("second-hand-low", "Second hand plays low.", "Second hand plays low, to wait.")


def store_table(
    connection: Connection, chance: Random, hands: int, with_snapshots: bool = True
) -> str:
    """A solo table after so many hands. Its id is its owner's token too."""
    table_id, owner = new_id(chance), Player(new_id(chance), "Benchmark")
    players.add(connection, owner, table_id)
    opened = Opened.of(Mode.SOLO, "normal")
    events = open_table(opened, Caller(owner.id, owner.name, chance))
    table = apply(Table.unopened(table_id), events).with_next_version()
    log.begin(connection, table, events)
    log.append(connection, list(_entries(table, chance, hands, with_snapshots)))
    return table_id


def _entries(table: Table, chance: Random, hands: int, with_snapshots: bool) -> Iterator[log.Entry]:
    while table.play and (table.play.hand.turn or table.hand_number < hands):
        events: list[Event]
        if legal := table.play.hand.moves:
            events = [Moved(chance.choice(legal), _REASON if table.computer_turn else None)]
        else:
            events = [Readied(1), *deal(table, chance)]
        before, table = table, apply(table, events).with_next_version()
        entry = log.Entry.of(
            before, table, None if before.computer_turn else new_id(chance), events
        )
        yield entry if with_snapshots else replace(entry, snapshot=None)


async def store_tables(url: str, hands: list[int], with_snapshots: bool = True) -> list[str]:
    """One table for each number of hands."""
    database, chance = await open_database(url), Random(1)
    try:
        return [await database.write(store_table, chance, it, with_snapshots) for it in hands]
    finally:
        await database.close()
