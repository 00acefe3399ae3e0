"""Filling a database with finished hands, row for row as a server would, but in bulk."""

from random import Random

from sqlalchemy import Connection

from whist import Seat
from whist.store import log
from whist.store.opening import open_database
from whist.tables import records
from whist.tables.actions.dealing import new_id
from whist.tables.actions.opening import open_table
from whist.tables.actions.request import Caller
from whist.tables.events import apply
from whist.tables.events.cards import Opened, Played
from whist.tables.options import Kind, Mode, Options
from whist.tables.table import Table


def store_hand(connection: Connection, chance: Random) -> None:
    opened = Opened(Mode.SOLO, Kind.GAME, Options.default(Mode.SOLO), "normal")
    events = open_table(opened, Caller(new_id(chance), Seat.SOUTH.label, chance))
    table = apply(Table.unopened(new_id(chance)), events).with_next_version()
    summary = records.summary(table)
    log.begin(connection, log.Entry(table.id, 1, None, events, summary), summary)
    entries = []
    while table.play and table.play.hand.legal_cards:
        played = Played(chance.choice(table.play.hand.legal_cards))
        before, table = table, played.apply(table).with_next_version()
        kept = records.changed_summary(before, table), records.finished_hand(before, table)
        entries.append(log.Entry(table.id, table.version, new_id(chance), [played], *kept))
    log.append(connection, entries)


async def store_hands(url: str, count: int) -> None:
    database, chance = await open_database(url), Random(1)
    for _ in range(count):
        await database.write(store_hand, chance)
    await database.close()
