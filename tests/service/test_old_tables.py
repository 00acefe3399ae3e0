"""A table's cost follows its present game, not its age."""

import asyncio
from dataclasses import replace
from datetime import date
from random import Random

import pytest
from pydantic import TypeAdapter
from sqlalchemy import select, update

from benchmarks.server.stored_hands import store_tables
from tests.support.club import quiet_club
from whist import Deal
from whist.coach.classic import stored as stored_deal
from whist.service import ledger
from whist.service.club import open_club
from whist.service.people import deleting
from whist.store import codec, log, schema, snapshots
from whist.tables.actions.opening import open_table
from whist.tables.actions.request import Caller, act
from whist.tables.events import apply
from whist.tables.events.cards import Moved
from whist.tables.events.terms import Opened
from whist.tables.refusal import Refusal
from whist.tables.stored_values import Kind, Mode, Programme, Reason, SetDeal
from whist.tables.table import Table
from whist.web.actions import AnyAction

ACTION = TypeAdapter(AnyAction)
FRIENDS = Opened.of(Mode.FRIENDS, "easy")
SET_DEAL = SetDeal(stored_deal(Deal.from_number(7).with_trump(None)), "7", "E", "easy", True)
PROGRAMME = Programme("source", (SET_DEAL,) * 3, {"NS": 6, "EW": 7}, "table", date(2030, 1, 1))


def action(kind, **fields):
    return ACTION.validate_python({"id": "1", "type": kind, **fields}).decide


def some_action(chance):
    seat, rules = chance.choice("NESW"), {"rubber": chance.random() < 0.7, "honours": True}
    return chance.choice(
        [
            *map(action, ["next_hand"] * 6 + ["start", "cut", "new_partners", "stand", "here"]),
            *map(action, ["take_over", "take_back", "play_out"]),
            action("sit", seat=seat, wait=True),
            action("stand_in", seat=seat),
            action("configure", rules=rules, level="normal"),
            action("chat", text="Hello"),
            action("remove", person=5),
        ]
    )


@pytest.mark.parametrize(
    "opened",
    [
        FRIENDS,
        replace(FRIENDS, mode=Mode.SOLO),
        replace(FRIENDS, mode=Mode.SOLO, kind=Kind.DAILY, programme=PROGRAMME),
    ],
    ids=["friends", "solo", "set deals"],
)
def test_a_snapshot_is_the_very_table(opened):
    chance = Random(2)
    table = apply(Table.unopened("table"), open_table(opened, Caller("a", "Ann", chance)))
    for _ in range(600):
        try:
            caller = Caller(chance.choice("aaabcde"), None, chance)
            table, _ = act(table, caller, some_action(chance))
        except Refusal:
            continue
        for _ in range(chance.randrange(20)):
            if table.play and (legal := table.play.hand.moves):
                table = Moved(chance.choice(legal), Reason(None, "a", "b")).apply(table)
        assert snapshots.decode("table", 0, snapshots.encode(table)) == table
    assert table.hand_number >= 3


@pytest.fixture
def replayed(monkeypatch):
    """Gains an item for every row of the log that is decoded."""
    rows, decode = [], codec.decode_events
    monkeypatch.setattr(codec, "decode_events", lambda text: rows.append(text) or decode(text))
    return rows


async def opened_by_eight(url, table_id):
    async with quiet_club(url) as club:
        found = await asyncio.gather(*(club.ledger.get(table_id) for _ in range(8)))
        assert len(set(found)) == 1
        return found[0].table


def stored(url, query):
    async def run():
        async with quiet_club(url) as club:
            return await club.database.write(query)

    return asyncio.run(run())


def snapshot_states(connection):
    return list(connection.scalars(select(schema.snapshots.c.state)))


def test_an_old_table_is_replayed_once_for_all_and_then_never_again(database, replayed):
    [table_id] = asyncio.run(store_tables(database, [21], with_snapshots=False))
    first = asyncio.run(opened_by_eight(database, table_id))
    assert len(replayed) == first.version == 21 * 53
    replayed.clear()
    assert asyncio.run(opened_by_eight(database, table_id)) == first and not replayed

    stored(database, lambda it: it.execute(update(schema.snapshots).values(state="{}")))
    assert asyncio.run(opened_by_eight(database, table_id)) == first
    assert stored(database, snapshot_states) == [snapshots.encode(first)]


def test_others_get_a_turn_while_a_long_log_is_replayed(tmp_path, replayed, monkeypatch):
    url = f"sqlite:///{tmp_path / 'whist.db'}"
    [table_id] = asyncio.run(store_tables(url, [4], with_snapshots=False))
    monkeypatch.setattr(ledger, "_WORK_SECONDS", 0)

    async def progress_seen():
        async with quiet_club(url) as club:
            opening, seen = asyncio.create_task(club.ledger.get(table_id)), set()
            while not opening.done():
                seen.add(len(replayed))
                await asyncio.sleep(0)
            return seen

    assert asyncio.run(progress_seen()) >= set(range(4 * 53))


def test_a_server_gives_old_tables_their_snapshots_unasked(database):
    asyncio.run(store_tables(database, [11, 1, 11], with_snapshots=False))

    async def serve():
        async with open_club(database) as club, asyncio.timeout(60):
            while len(await club.database.read(snapshot_states)) < 2:
                await asyncio.sleep(0.01)
            assert not club.ledger.held
            assert await club.database.read(snapshots.lacking, snapshots.EVERY) == []

    asyncio.run(serve())


async def talkative_table(club):
    """Ann has said one thing, and Bob so much that it lies behind a snapshot."""
    ann, bob = [
        await club.players.identify(await club.players.create(name)) for name in ("Zenobia", "Bob")
    ]
    table_id = (await club.tables.create(ann, FRIENDS)).table.id
    await club.tables.act(table_id, ann, "first", action("chat", text="My secret"))
    for number in range(snapshots.EVERY):
        await club.tables.act(table_id, bob, str(number), action("join", name=f"Bob {number}"))
    return table_id, ann, bob


def test_an_action_from_before_the_snapshot_is_still_known(database, replayed):
    async def resend():
        async with quiet_club(database) as club:
            table_id, ann, _ = await talkative_table(club)
            await club.tables.act(table_id, ann, "last", action("leave"))
            before = club.ledger.held[table_id].table
        async with quiet_club(database) as club:
            await club.tables.act(table_id, ann, "first", action("chat", text="My secret"))
            live = await club.tables.act(table_id, ann, "last", action("start"))
            assert live.table == before

    asyncio.run(resend())
    assert len(replayed) < 10


def test_no_snapshot_outlives_a_deletion_with_the_words_in_it(database):
    async def delete():
        async with quiet_club(database) as club:
            table_id, ann, _ = await talkative_table(club)
            slow_loaders = club.ledger.held[table_id].table
            assert "My secret" in (await club.database.read(snapshot_states))[0]
            await deleting.delete(club, ann)
            await club.database.write(snapshots.keep, slow_loaders)
            [state] = await club.database.read(snapshot_states)
            assert "My secret" not in state and "Zenobia" not in state

            from_the_log = await club.ledger.replayer.read_on(Table.unopened(table_id))
            assert from_the_log == await club.database.read(snapshots.latest, table_id)

    asyncio.run(delete())


def test_the_rows_about_people_leave_out_the_cards(database):
    [table_id] = asyncio.run(store_tables(database, [2]))
    assert list(stored(database, lambda it: log.about_people(it, table_id))) == [1]
