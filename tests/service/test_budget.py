"""Slow work, from the request to the worker: whose turn it is, and what is never begun."""

import asyncio
from contextlib import asynccontextmanager
from functools import cache
from itertools import pairwise
from unittest.mock import AsyncMock

import orjson
import pytest
from sqlalchemy import func, select
from starlette.requests import HTTPConnection

from benchmarks.server.stored_hands import store_tables
from tests.support.club import quiet_club
from whist.service.coaching import progress
from whist.service.people import data_export
from whist.service.play import computer
from whist.service.processes import askers, jobs
from whist.service.processes.workers import WorkerLost, spare_cores
from whist.store import erasure, history, schema
from whist.web import app
from whist.web.addresses import Reach
from whist.web.context import Site
from whist.web.limits import Limits, SlowDown

API = cache(app.api)


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.001)


class Held:
    """Stands in for some workers. Jobs wait until they are let go."""

    def __init__(self, *pools, really=False):
        self.begun, self.let_go = [], asyncio.Event()
        self._run = pools[0].run if really else None
        for workers in pools:
            workers.run, workers.keep_one_ready = self.run, self.keep_one_ready

    async def run(self, job, *arguments):
        self.begun.append(getattr(job, "func", job))
        await self.let_go.wait()
        if self._run is None:
            raise WorkerLost
        return await self._run(job, *arguments)

    async def keep_one_ready(self, prepare):
        pass


class Call:
    """One request, as a server hands it to the application."""

    def __init__(self, application, method, path, token, address, body):
        self.hung_up, self.sent = asyncio.Event(), []
        path, _, query = path.partition("?")
        headers = [(b"authorization", f"Bearer {token}".encode())] if token else []
        scope = {"type": "http", "method": method, "path": path, "query_string": query.encode()}
        scope |= {"headers": headers, "client": (address, 1)}
        unread = [{"type": "http.request", "body": orjson.dumps(body)}]

        async def receive():
            if unread:
                return unread.pop()
            await self.hung_up.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            self.sent.append(message)

        self.task = asyncio.create_task(application(scope, receive, send))

    async def json(self):
        await asyncio.wait_for(self.task, 120)
        body = b"".join(message.get("body", b"") for message in self.sent)
        assert self.sent[0]["status"] == 200, body
        return orjson.loads(body)


class Venue:
    def __init__(self, club):
        self.club = club
        self._app = app.create_app(Site(club, Limits(False), Reach("127.0.0.1", 1)))

    def call(self, token, method, path, address="here", **body):
        return Call(self._app, method, path, token, address, body)

    async def get(self, token, path):
        return await self.call(token, "GET", path).json()

    def hold_the_players(self):
        return Held(self.club.budget.players, self.club.budget.yielding_players)

    async def player(self):
        return await self.club.players.create(None)

    async def table(self, token, address="here", **terms):
        """On deal 7 the computer leads, and on deal 1 South does."""
        call = self.call(token, "POST", "/api/tables", address, mode="solo", **terms)
        return self.club.ledger.held[(await call.json())["id"]]


@pytest.fixture
def venue(monkeypatch, tmp_path):
    monkeypatch.setattr(app, "api", API)

    @asynccontextmanager
    async def opened(database=f"sqlite:///{tmp_path / 'whist.db'}", hands=None):
        tokens = await store_tables(database, [hands]) if hands else []
        async with quiet_club(database) as club:
            yield Venue(club), *tokens

    return opened


def test_a_flood_of_hints_keeps_nobody_waiting_and_ends_when_its_caller_hangs_up(venue):
    async def scenario():
        async with venue() as (it,):
            workers, flooder = it.hold_the_players(), await it.player()
            table = (await it.table(flooder, deal="1")).table.id
            hints = [it.call(flooder, "POST", f"/api/tables/{table}/hint") for _ in range(30)]
            # It comes after them all, and does not wait for their answers.
            await it.get(flooder, "/api/me")
            await it.table(await it.player(), deal="7", level="hard")
            await until(lambda: jobs.choose in workers.begun)
            for hint in hints:
                hint.hung_up.set()
            workers.let_go.set()
            await asyncio.wait([hint.task for hint in hints])
            assert workers.begun.count(jobs.hint) == spare_cores()

    asyncio.run(scenario())


def test_many_players_with_hard_tables_leave_a_worker_for_another_address(venue):
    async def scenario():
        async with venue() as (it,):
            workers = it.hold_the_players()
            for _ in range(8):
                await it.table(await it.player(), deal="7", level="hard")
            await it.get(None, "/api/engines")
            assert len(workers.begun) == spare_cores() + 1
            await it.table(await it.player(), "elsewhere", deal="7", level="hard")
            await until(lambda: len(workers.begun) == spare_cores() + 2)

    asyncio.run(scenario())


def test_a_flood_gets_the_workers_that_yield(venue):
    async def scenario():
        async with venue() as (it,):
            budget = it.club.budget
            usual, yielding = Held(budget.players), Held(budget.yielding_players)
            budget._moves.is_flood = lambda turn: turn.asker.household == "flood"
            await it.table(await it.player(), "flood", deal="7", level="hard")
            await until(lambda: yielding.begun)
            assert not usual.begun
            await it.table(await it.player(), deal="7", level="hard")
            await until(lambda: usual.begun)

    asyncio.run(scenario())


def test_hard_does_not_play_at_a_deserted_table_until_somebody_is_back(venue):
    async def scenario():
        async with venue() as (it,):
            workers, token = it.hold_the_players(), await it.player()
            *_, left, watched = [await it.table(token, deal="7", level="hard") for _ in range(6)]
            with it.club.presence.watching(watched, None):
                for live in (left, watched):
                    live.last_used -= computer.DESERTED_SECONDS
                workers.let_go.set()
                await asyncio.gather(left.computer, watched.computer)
            assert (len(left.table.play.hand.history), watched.table.computer_turn) == (0, None)
            it.club.computer.nudge(left)
            assert left.computer.done()
            await it.get(token, f"/api/tables/{left.table.id}")
            await left.computer
            assert left.table.play.hand.history

    asyncio.run(scenario())


def test_a_request_that_was_abandoned_in_the_queue_is_served_only_if_it_changes_something(venue):
    async def scenario():
        async with venue() as (it,):
            token = await it.player()
            calls = [
                it.call(token, "GET", "/api/me"),
                it.call(token, "GET", "/api/me/history"),
                it.call(token, "POST", "/api/tables/any/hint"),
                it.call(token, "POST", "/api/tables", mode="friends"),
            ]
            for call in calls[1:]:
                call.hung_up.set()
            await asyncio.wait([call.task for call in calls])
            assert [bool(call.sent) for call in calls] == [True, False, False, True]

    asyncio.run(scenario())


def test_a_page_of_history_reads_only_its_own_hands(venue, database, monkeypatch):
    async def scenario():
        async with venue(database, hands=12) as (it, token):
            whole = await it.get(token, "/api/me/history")
            table = (await it.club.ledger.get(token)).table
            assert whole["total"] == 12
            assert whole["hands"][0]["id"] == table.play.board.id
            read, usual = [], history.Result
            monkeypatch.setattr(history, "Result", lambda *row: read.append(row) or usual(*row))
            pages = [await it.get(token, f"/api/me/history?offset={n}&limit=5") for n in (0, 5, 10)]
            assert [hand for page in pages for hand in page["hands"]] == whole["hands"]
            assert len(read) == 12
            beyond = await it.get(token, f"/api/me/history?offset={10**30}")
            assert beyond == {"total": 12, "hands": []}

    asyncio.run(scenario())


def test_a_worker_gives_the_answers_that_the_server_would(venue, database, monkeypatch):
    async def scenario():
        async with venue(database, hands=5) as (it, token):
            it.club.analysis.catch_up = lambda *work: None
            await it.get(token, "/api/me")
            paths = ["/api/me/export", "/api/me/progress", "/api/me/games", "/api/daily"]
            workers = Held(it.club.budget.coaches, really=True)
            workers.let_go.set()
            here = [await it.get(token, path) for path in paths]
            assert not workers.begun and len(here[0]["hands"]) == 5
            for limit in (
                "people.data_export._LITTLE",
                "coaching.progress.FEW_RESULTS",
                "coaching.attempts.FEW_RESULTS",
            ):
                monkeypatch.setattr(f"whist.service.{limit}", -1)
            monkeypatch.setattr(data_export, "_IN_A_PIECE", 2)
            assert [await it.get(token, path) for path in paths] == here
            assert len(workers.begun) > len(paths)

    asyncio.run(scenario())


def test_an_abandoned_export_stops_after_the_piece_in_hand(venue, monkeypatch):
    async def scenario():
        async with venue(hands=5) as (it, token):
            made, may_end = [], asyncio.Event()

            async def run(job):
                reading = job.args[-1]
                made.append(reading)
                if len(made) == 2:
                    export.hung_up.set()
                    await may_end.wait()
                return await reading(it.club.database)

            it.club.budget.coaches.run = run
            it.club.budget.coaches.keep_one_ready = AsyncMock()
            export = it.call(token, "GET", "/api/me/export")
            await export.task
            # The piece in hand keeps its caller's place, or hanging up would win them another.
            waiting = it.call(token, "GET", "/api/me/games")
            await it.get(token, "/api/me")
            assert len(made) == 2
            may_end.set()
            await waiting.json()
            assert len(made) == 3

    monkeypatch.setattr(data_export, "_LITTLE", -1)
    monkeypatch.setattr(data_export, "_IN_A_PIECE", 1)
    monkeypatch.setattr(progress, "FEW_RESULTS", -1)
    asyncio.run(scenario())


def test_an_export_stops_when_its_device_is_no_longer_that_player(venue, monkeypatch):
    async def scenario():
        async with venue(hands=1) as (it, token):
            usual, stranger = data_export.pieces, await it.player()

            async def cut_off_midway(club, player):
                async for piece in usual(club, player):
                    yield piece
                    it.club.players.identify = lambda _: identify(stranger)

            identify = it.club.players.identify
            monkeypatch.setattr(data_export, "pieces", cut_off_midway)
            export = it.call(token, "GET", "/api/me/export")
            await export.task
            sent = b"".join(message.get("body", b"") for message in export.sent)
            assert b'"name"' in sent and b'"tables"' not in sent

    asyncio.run(scenario())


@pytest.mark.parametrize("at_a_table", [False, True])
def test_the_coach_works_through_a_record_only_while_its_owner_is_about(
    venue, monkeypatch, at_a_table
):
    async def scenario():
        async with venue(hands=3) as (it, token):
            workers, live = Held(it.club.budget.coaches), await it.club.ledger.get(token)
            assert (await it.get(token, "/api/me/progress"))["pending"] == 3
            await until(lambda: workers.begun)
            monkeypatch.setattr(askers, "AWAY_SECONDS", 0)
            owner = live.table.room.people[0].player
            with it.club.presence.watching(live, owner if at_a_table else None):
                workers.let_go.set()
                await until(lambda: not it.club.analysis._backlogs)
            assert len(workers.begun) == (3 if at_a_table else 1)

    asyncio.run(scenario())


def test_a_player_who_uses_up_an_address_does_not_lock_its_other_players_out(venue):
    async def scenario():
        async with venue() as (it,):
            flooder, neighbour = await it.player(), await it.player()
            for token in (flooder, neighbour):
                await it.get(token, "/api/me")
            site = Site(it.club, Limits(True), Reach("127.0.0.1", 1))

            def count(token):
                headers = [(b"authorization", f"Bearer {token}".encode())]
                site.count_request(HTTPConnection({"type": "http", "headers": headers}))

            with pytest.raises(SlowDown):
                for _ in range(100_000):
                    count(flooder)
            for _ in range(100):
                count(neighbour)

    asyncio.run(scenario())


def test_a_large_drives_papers_are_made_by_a_worker_and_are_the_same(venue, monkeypatch):
    async def scenario():
        async with venue() as (it,):
            token, terms = await it.player(), {"kind": "progressive", "hands": 1, "cards": "real"}
            drive = (await it.call(token, "POST", "/api/drives", **terms).json())["id"]
            steps = [
                {"type": "add", "names": ["Ann", "Bo", "Cy", "Di"]},
                {"type": "start"},
                {"type": "score", "hand": 1, "table": 1, "north_south": 8},
                {"type": "move_on"},
            ]
            for step in steps:
                await it.call(
                    token, "POST", f"/api/drives/{drive}/actions", id=str(step), **step
                ).task
            paths = [f"/api/drives/{drive}/cards", f"/api/seasons/{drive}"]
            cards, season = [await it.get(token, path) for path in paths]
            assert len(cards["cards"]) == len(season["standings"]) == 4
            workers = Held(it.club.budget.coaches, really=True)
            workers.let_go.set()
            monkeypatch.setattr("whist.web.routes.drives._FEW_LINES", 0)
            monkeypatch.setattr("whist.service.drives.seasons._FEW_RESULTS", 0)
            assert [await it.get(token, path) for path in paths] == [cards, season]
            assert len(workers.begun) == 2

    asyncio.run(scenario())


def test_a_long_table_is_deleted_in_short_writes_and_opens_between_them(venue, database):
    def rows(connection):
        counted = (select(func.count()).select_from(it) for it in (schema.actions, schema.hands))
        return [connection.scalar(count) for count in counted]

    async def scenario():
        async with venue(database, hands=45) as (it, token):
            club, write = it.club, it.club.database.write
            table, left = (await club.ledger.get(token)).table, [await club.database.read(rows)]

            async def watched_write(query, *arguments):
                outcome = await write(query, *arguments)
                left.append(await club.database.read(rows))
                if left[-1][0]:
                    assert await club.ledger.load(token) == table
                return outcome

            club.database.write = watched_write
            await it.call(token, "DELETE", "/api/me").json()
            assert left[0][0] > 2 * erasure.ACTIONS_AT_ONCE and left[-1] == [0, 0]
            for before, after in pairwise(left):
                assert before[0] - after[0] <= erasure.ACTIONS_AT_ONCE and before[1] - after[1] < 30

    asyncio.run(scenario())
