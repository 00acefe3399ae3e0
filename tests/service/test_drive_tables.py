"""What a drive on screens does by itself, a step at a time."""

import asyncio
from functools import partial

import pytest

from tests.support.club import quiet_club
from whist.drives.actions.entering import join, leave
from whist.drives.actions.running import end, go_on_without, pause, start
from whist.drives.drive import Cards, Entry, Terms
from whist.drives.events import Ended, PrizesHeld, Scored
from whist.drives.movement import DriveKind
from whist.service.drives import seasons


@pytest.fixture
def in_a_club(tmp_path):
    async def visit(evening):
        async with quiet_club(f"sqlite:///{tmp_path / 'whist.db'}") as club, asyncio.timeout(30):
            club.presence.idle_seconds = 0
            await evening(club)

    return lambda evening: asyncio.run(visit(evening))


async def begun(club):
    """A drive of four, its table, and its people with the one who is to lead first."""
    people = [await club.players.identify(await club.players.create(None)) for _ in range(4)]
    terms = Terms("Tuesday", DriveKind.PROGRESSIVE, Cards.SCREEN, 2)
    drive_id = (await seasons.create_drive(club, people[0], terms)).drive.id
    for person in people:
        await club.drives.act(drive_id, person, "join", partial(join, name=None, entrant=None))
    live = await club.drives.act(drive_id, people[0], "start", start)
    table = await club.ledger.get(live.drive.round.table_ids[0])
    return live, table, sorted(people, key=lambda it: it.id not in table.awaited_since)


def stood_in_for(table):
    return [person.player for person in table.table.room.people if person.stand_in]


def test_nobody_is_hurried_at_tea(in_a_club):
    async def evening(club):
        live, table, people = await begun(club)
        organiser = next(it for it in people if it.id == live.drive.entrants[1].player)
        for paused, hurried in ((True, []), (False, [people[0].id])):
            action = partial(pause, paused=paused)
            await club.drives.act(live.drive.id, organiser, str(paused), action)
            await club.drives.keep_going()
            assert stood_in_for(table) == hurried

    in_a_club(evening)


def test_the_last_person_left_holds_nobody_up(in_a_club):
    async def evening(club):
        live, table, (_, *others) = await begun(club)
        for person in others:
            await club.drives.act(live.drive.id, person, "go", partial(leave, entrant=None))
        await club.drives.keep_going()
        assert set(stood_in_for(table)) == {person.id for person in others}

    in_a_club(evening)


def test_going_on_without_someone_is_not_undone_by_a_look_at_their_table(in_a_club):
    async def evening(club):
        live, table, people = await begun(club)
        organiser = next(it for it in people if it.id == live.drive.entrants[1].player)
        action = partial(go_on_without, entrant=2)
        async with table.lock:
            going_on = asyncio.create_task(club.drives.act(live.drive.id, organiser, "on", action))
            while not live.drive.absent:
                await asyncio.sleep(0.001)
            version = live.drive.version
            looking = asyncio.create_task(club.drives.look(live.drive.id))
            await asyncio.sleep(0.01)
        await asyncio.gather(going_on, looking)
        assert (live.drive.version, live.drive.absent) == (version, {2})
        assert stood_in_for(table) == [live.drive.entrants[2].player]

    in_a_club(evening)


def test_a_drive_that_fails_holds_up_no_other(in_a_club, caplog):
    async def evening(club):
        (broken, _, _), (_, table, people) = await begun(club), await begun(club)
        broken.set_progress = None
        await club.drives.keep_going()
        assert stood_in_for(table) == [people[0].id]

    in_a_club(evening)
    assert "A background task failed." in caplog.text


def test_after_a_restart_any_change_at_a_table_brings_its_drive_back_to_mind(in_a_club):
    tables = []

    async def before(club):
        tables.append((await begun(club))[1].table)

    async def after(club):
        assert not club.drives.any_running
        club.drives.notice(tables[0])
        while not club.drives.any_running:
            await asyncio.sleep(0.01)

    in_a_club(before)
    in_a_club(after)


@pytest.mark.parametrize("on_display", [False, True])
def test_on_screens_the_prizes_wait_only_for_a_hall_display_and_not_for_ever(in_a_club, on_display):
    async def evening(club):
        live, _, people = await begun(club)
        organiser = next(it for it in people if it.id == live.drive.entrants[1].player)
        act = partial(club.drives.act, live.drive.id, organiser)
        await act("score", lambda drive, caller: [Scored(1, 1, Entry(7))])
        with club.drives.watching(live, None, hall=on_display):
            await act("end", end)
            await club.drives.keep_going()
            assert club.drives.view(live, None)["prizes_held"] == on_display
            await act("long ago", lambda drive, caller: [PrizesHeld(1)])
            await club.drives.keep_going()
        assert not club.drives.view(live, None)["prizes_held"]

    in_a_club(evening)


def test_prizes_that_nobody_gave_are_not_kept_from_the_next_to_look(in_a_club):
    async def evening(club):
        live, _, people = await begun(club)
        forgotten = [Scored(1, 1, Entry(7)), Ended()], [PrizesHeld(1)]
        for at, events in enumerate(forgotten):
            await club.drives.act(live.drive.id, people[0], str(at), lambda *_, it=events, **__: it)
        assert club.drives.view(await club.drives.look(live.drive.id), None)["prizes"]

    in_a_club(evening)
