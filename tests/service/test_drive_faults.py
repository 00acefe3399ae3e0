"""A server killed at any moment of a drive loses no score, and opens no table twice."""

import asyncio
import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import count

import pytest
from sqlalchemy import select

from tests.store.old import in_transaction
from tests.support.client import ok, persist
from tests.support.club import quiet_club
from tests.support.drives import DriveAt
from tests.support.server import Server
from whist.drives.actions.entering import join
from whist.drives.actions.running import move_on, ready, start
from whist.drives.drive import Cards, Terms
from whist.drives.movement import DriveKind
from whist.service.drives import seasons
from whist.store import schema
from whist.store.errors import Unavailable
from whist.tables.events.cards import Moved

HANDS = 2


def play_the_evening(servers, drive, person, seed, at_the_change):
    """The table and the tricks of each hand, as this person saw them at the table itself."""
    chance, seen, ids = random.Random(seed), {}, count()

    def ask(request):
        return persist(servers, chance, person, request)

    while True:
        table = ask(drive.view)["table"]
        while (view := ask(lambda it, table=table: it.view(table)))["turn"]:
            if view["legal"]:
                card = {"id": str(next(ids)), "card": view["legal"][0]}
                ask(lambda it, table=table, card=card: it.act(table, "play", **card))
            else:
                time.sleep(0.05)
        seen[table] = view["tricks"]["NS" if view["seat"] in "NS" else "EW"]
        if len(seen) == HANDS:
            return seen
        at_the_change.set()
        ready = {"id": str(next(ids)), "hand": len(seen)}
        ask(lambda it, ready=ready: drive.act(it, "ready", **ready))
        while ask(drive.view)["table"] == table:
            time.sleep(0.05)


def test_a_drive_survives_its_servers_being_killed(database):
    """Once in the first hand, and three times as people are getting ready for the second."""
    with ExitStack() as stack:
        both = range(1 if database.startswith("sqlite") else 2)
        servers = [stack.enter_context(Server(database, "--idle-seconds", "900")) for _ in both]
        drive = DriveAt(servers[0].url, people=5, kind="duplicate", hands=HANDS)
        drive.act(drive.organiser, "start")
        chance, at_the_change = random.Random(1), threading.Event()
        with ThreadPoolExecutor(5) as pool:
            evenings = [
                pool.submit(play_the_evening, servers, drive, person, seed, at_the_change)
                for seed, person in enumerate(drive.people)
            ]

            def kill_one(within):
                time.sleep(chance.uniform(0, within))
                victim = chance.choice(servers)
                victim.kill()
                victim.start()

            kill_one(within=0.5)
            assert at_the_change.wait(120)
            for _ in range(3):
                kill_one(within=0.15)
        seen = [it.result() for it in evenings]
        end = drive.view()
        assert end["phase"] == "over"
        totals = {f"Player {at}": sum(own.values()) for at, own in enumerate(seen)}
        assert {it["name"]: it["tricks"] for it in end["standings"]} == totals
        for line in drive.view(drive.people[0])["me"]["card"]:
            assert ok(drive.organiser.get(f"/api/hands/{line['hand_id']}"))["deal_number"]
    stored = in_transaction(database, lambda it: list(it.scalars(select(schema.tables.c.id))))
    assert sorted(stored) == sorted(set().union(*seen)) and len(stored) == 2 * HANDS


@pytest.mark.parametrize("step", [1, 2, 3, 4, 11])
def test_a_change_of_tables_can_be_cut_short_at_every_write(database, step):
    """From the last card of a duplicate hand: the scores, the seals, the readies, the deal."""

    async def evening():
        async with quiet_club(database) as club:
            drive_id, people = await two_tables_about_to_finish(club)
            write, writes = club.database.write, count(1)

            async def die_in_time(*query, **options):
                if next(writes) >= step:
                    raise Unavailable
                return await write(*query, **options)

            club.database.write = die_in_time
            with pytest.raises(Unavailable):
                await all_ready(club, drive_id, people)
        async with quiet_club(database) as club:
            return await all_ready(club, drive_id, people)

    check_second_hand_begun_once(database, asyncio.run(evening()))


def test_two_servers_that_both_hear_the_last_word_open_each_table_once(postgres):
    database = postgres.new_database()

    async def evening():
        async with quiet_club(database) as one, quiet_club(database) as other:
            drive_id, people = await two_tables_about_to_finish(one)
            await asyncio.gather(*(all_ready(it, drive_id, people[2:]) for it in (one, other)))
            await asyncio.gather(
                all_ready(one, drive_id, people[1:2]),
                other.drives.act(drive_id, people[0], "on", partial(move_on, hand=1)),
                one.drives.act(drive_id, people[0], "on again", partial(move_on, hand=1)),
            )
            return (await other.drives.look(drive_id)).drive

    check_second_hand_begun_once(database, asyncio.run(evening()))


def check_second_hand_begun_once(database, drive):
    assert [(it.is_scored, it.sealed) for it in drive.rounds] == [(True, False), (False, True)]
    stored = in_transaction(database, lambda it: list(it.scalars(select(schema.tables.c.id))))
    assert sorted(stored) == sorted(id for each in drive.rounds for id in each.table_ids)
    records = in_transaction(database, lambda it: list(it.scalars(select(schema.hands.c.record))))
    assert [json.loads(record)["secret_on"] for record in records] == [None, None]


async def two_tables_about_to_finish(club):
    """Both have played their last card, and the drive has not looked yet."""
    people = [await club.players.identify(await club.players.create(None)) for _ in range(8)]
    terms = Terms("Tuesday", DriveKind.DUPLICATE, Cards.SCREEN, 2)
    drive_id = (await seasons.create_drive(club, people[0], terms)).drive.id
    for person in people:
        await club.drives.act(drive_id, person, "join", partial(join, name=None, entrant=None))
    live = await club.drives.act(drive_id, people[0], "start", start)

    def every_card(table):
        hand = table.play.hand
        while hand.turn:
            hand = hand.play(hand.moves[0])
        return list(map(Moved, hand.history))

    for table_id in live.drive.round.table_ids:
        await club.tables.amend(await club.ledger.get(table_id), every_card)
    return drive_id, people


async def all_ready(club, drive_id, people):
    for person in people:
        live = await club.drives.act(drive_id, person, "ready", partial(ready, hand=1))
    return live.drive
