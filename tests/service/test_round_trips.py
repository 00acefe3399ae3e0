"""What a card costs PostgreSQL, with one server and when a second joins it."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager

from pydantic import TypeAdapter

from whist.service.club import Club
from whist.service.play import peers
from whist.store.opening import open_database
from whist.tables.events.terms import Opened
from whist.tables.stored_values import Mode
from whist.web.actions import AnyAction

ACTION = TypeAdapter(AnyAction)


@asynccontextmanager
async def counted_club(url):
    """A server that hears its peers but does no chores, and a count of its calls by kind."""
    database, calls = await open_database(url), Counter()
    for name in ("read", "write", "insert_actions"):
        call = getattr(database, name)
        setattr(database, name, lambda *a, name=name, call=call: calls.update([name]) or call(*a))
    club = Club(database, "id", "secret")
    club.peers.start()
    try:
        yield club, calls
    finally:
        await club.stop()


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


async def act(club, live, player, kind, **fields):
    action = ACTION.validate_python({"id": str(live.table.version), "type": kind, **fields})
    await club.tables.act(live.table.id, player, action.id, action.decide)


async def seat_four(club):
    people = {seat: await club.players.identify(await club.players.create(seat)) for seat in "NESW"}
    opened = Opened.of(Mode.FRIENDS, "easy")
    live = await club.tables.create(people["N"], opened)
    for seat, player in people.items():
        await act(club, live, player, "sit", seat=seat)
    await act(club, live, people["N"], "start")
    return live, people


async def play_trick(club, live, people):
    for _ in range(4):
        hand = live.table.play.hand
        await act(club, live, people[hand.turn], "play", card=hand.moves[0].value)


def test_a_card_is_one_statement_and_reaches_a_second_server_without_a_read(postgres, monkeypatch):
    url = postgres.new_database()
    monkeypatch.setattr(peers, "BELIEVED_SECONDS", 0)
    monkeypatch.setattr(peers, "REPEAT_SECONDS", 0.05)

    async def play():
        async with counted_club(url) as (first, calls):
            live, people = await seat_four(first)
            calls.clear()
            await play_trick(first, live, people)
            assert calls == {"insert_actions": 4}

            monkeypatch.undo()
            async with counted_club(url) as (second, second_calls):
                heard = []
                second.peers.on("alive", heard.append)
                await until(lambda: heard and not first.peers.alone)
                copy = await second.ledger.get(live.table.id)
                calls.clear()
                second_calls.clear()
                await play_trick(first, live, people)
                await until(lambda: copy.table == live.table)
                assert (calls, second_calls) == ({"insert_actions": 4, "read": 1}, {})

    asyncio.run(play())
