"""The deal of the day, in the server's own process so that the day can be made to end."""

import asyncio
from datetime import timedelta
from functools import partial

import orjson
import pytest

from whist.service.club import open_club
from whist.service.coaching import challenges, daily, progress
from whist.service.coaching.archive import pbn_file
from whist.service.coaching.daily import deal_numbers
from whist.service.people import data_export
from whist.service.portable import clock
from whist.service.processes.workers import WorkerLost
from whist.store import history
from whist.tables.actions import playing, seating
from whist.tables.advice import why
from whist.tables.refusal import Refusal


async def new_player(club):
    return await club.players.identify(await club.players.create(None))


def view_of(live, player):
    return orjson.loads(live.view_json(player.id))


async def play_hands(club, player, count):
    live = await daily.table(club, player)
    while len((view := view_of(live, player))["sheet"]) < count:
        act = partial(club.tables.act, view["id"], player, str(view["version"]))
        if view["legal"]:
            await act(partial(playing.make_move, move=live.table.play.hand.moves[0]))
        elif view["phase"] == "hand_over":
            await act(lambda table, person, _: playing.next_hand(table, person))
        else:
            await asyncio.sleep(0.002)
    return live


async def no_worker(*job):
    """The network then plays alone, and spends no play-outs on reasons that nobody reads."""
    raise WorkerLost


async def refused(work):
    with pytest.raises(Refusal) as caught:
        await work
    return caught.value.code


async def a_day(database, monkeypatch):
    today = clock.today()
    monkeypatch.setattr(clock, "today", lambda: today)
    async with open_club(database) as club:
        club.budget.players.run = club.budget.yielding_players.run = no_worker
        first, second = await new_player(club), await new_player(club)
        live, again = await asyncio.gather(daily.table(club, first), daily.table(club, first))
        table = live.table.id
        assert again is live and view_of(live, first)["can"] == []
        assert (
            view_of(await daily.table(club, second), second)["hand"] == view_of(live, first)["hand"]
        )
        assert await refused(club.tables.hint(table, first)) == "not_allowed"
        with pytest.raises(Refusal):
            why(live.table)

        await play_hands(club, first, 4)
        assert all(
            deal["others"] is None for deal in (await daily.results(club, today, second))["deals"]
        )
        given_up = await play_hands(club, second, 1)
        await club.tables.act(given_up.table.id, second, "leave", seating.leave)
        assert await refused(daily.table(club, second)) == "given_up"
        while (results := await daily.results(club, today, first))["pending"]:
            await asyncio.sleep(0.05)
        tricks = results["deals"][0]["tricks"]
        assert results["deals"][0]["others"] == {"players": 1, "mean": tricks, "best": tricks}
        assert (results["status"], results["total"]["rank"]) == ("finished", 1)
        assert results["share"].endswith("Hard")

        hand_ids = [it.hand_id for it in await club.database.read(history.of_player, first.id)]
        secrets = hand_ids + [note.number for note in live.table.scores.notes]
        exported = orjson.loads(
            b"".join([piece async for piece in data_export.pieces(club, first)])
        )
        shown = [results, exported, await progress.statistics(club, first)]
        sent = (orjson.dumps(shown) + live.view_json(first.id)).decode()
        assert [secret for secret in secrets if secret in sent] == []
        assert b"all_hands" not in orjson.dumps(shown)
        assert await refused(pbn_file(hand_ids, club.database)) == "withheld"
        assert await refused(challenges.create(club, first, hand_ids)) == "withheld"
        assert await refused(daily.results(club, today + timedelta(1), first)) == "no_such_day"

        monkeypatch.setattr(clock, "today", lambda: today + timedelta(1))
        for sent in (
            live.view_json(first.id),
            orjson.dumps(await daily.results(club, today, first)),
        ):
            assert all(secret in sent.decode() for secret in secrets)
        assert await challenges.create(club, first, hand_ids)
        tomorrow = await daily.results(club, clock.today(), first)
        assert tomorrow["status"] == "new"


@pytest.mark.usefixtures("today")
def test_the_first_try_counts_and_the_deals_are_withheld_until_the_day_ends(database, monkeypatch):
    asyncio.run(a_day(database, monkeypatch))


def test_the_deals_depend_on_the_secret_and_the_day():
    today = clock.today()
    numbers = [
        *deal_numbers("a", today),
        *deal_numbers("b", today),
        *deal_numbers("a", today + timedelta(1)),
    ]
    assert len(set(numbers)) == 12 and min(numbers) > 2**100
