"""What a test's server does otherwise than a real one, so that every run of a test is the same."""

import asyncio
import zlib
from random import Random, SystemRandom

from tests.support.forks import FORKS

SEED = FORKS.RawValue("L")
"""Of the test that is running. It is in shared memory, as a server may outlast many tests."""

KEEPS_FILES = "x-keeps-files"
"""The header of a browser that serves many tests, and need not ask twice for a file."""

_FILE_HEADERS = (b"accept", b"accept-encoding", b"if-modified-since", b"if-none-match", b"range")


def begin_test(name):
    SEED.value = zlib.crc32(name.encode())


def rig(seed, start=0, today=None):
    """`start` counts a server's starts, so that a restart does not deal the same hands again."""
    _seed_the_deals(seed, start)
    _keep_workers_priority()
    if today:
        from whist.service.portable import clock

        clock.today = lambda: today


def _seed_the_deals(seed, start):
    """Deals, dealers and cuts follow from the test's name. Ids, which are bytes, stay random."""
    from whist.service.play.tables import CHANCE

    assert type(CHANCE) is SystemRandom, "A real server's deals must be beyond foretelling."
    streams = {}

    def stream():
        return streams.setdefault(seed.value, Random(f"{seed.value} {start}"))

    CHANCE.random = lambda: stream().random()
    CHANCE.getrandbits = lambda count: stream().getrandbits(count)


def rig_server(*rigging, solver_seconds=None, prepare=None):
    from tests.support.preloaded import API
    from whist.web import app, server

    rig(*rigging)
    if prepare:
        prepare()
    if solver_seconds:
        hurry_the_solver(solver_seconds)
    app.api = lambda: API
    create_app = server.create_app
    server.create_app = lambda site: _repeating_files(create_app(site))


def hurry_the_solver(seconds):
    """A freak deal uses up whatever it is allowed."""
    from whist.service.coaching import reviewing

    reviewing.SOLVER_SECONDS = seconds


def _repeating_files(app):
    """Each new browser fetches the page afresh. It gets the server's first answer again."""
    answers = {}

    async def answer(scope, receive, send):
        if scope["type"] != "http" or not scope["path"].startswith("/static/"):
            await app(scope, receive, send)
            return
        asked = (scope["method"], scope["path"], *map(dict(scope["headers"]).get, _FILE_HEADERS))
        if asked not in answers:
            messages = []

            async def keep(message):
                messages.append(message)

            # A browser that hung up would cut short the answer that all the others get.
            await app(scope, asyncio.Event().wait, keep)
            answers[asked] = messages
        start, *body = answers[asked]
        if KEEPS_FILES.encode() in dict(scope["headers"]):
            headers = dict(start["headers"]) | {b"cache-control": b"max-age=86400"}
            start = {**start, "headers": list(headers.items())}
        for message in (start, *body):
            await send(message)

    return answer


def _keep_workers_priority():
    """Workers yield to everything else, so the other tests would starve a review for minutes."""
    from whist.service.processes.workers import Workers

    usual = Workers.__init__

    def unyielding(workers, size, niceness, *limits, **named):
        usual(workers, size, 0, *limits, **named)

    Workers.__init__ = unyielding
