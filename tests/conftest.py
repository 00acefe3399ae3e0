import gc
import sys
import time
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, settings

from tests.support import rigging
from tests.support.client import Client
from tests.support.postgres import Postgres
from tests.support.server import Server
from whist.cli.threads import use_one_thread

use_one_thread()

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
    database=None,
    max_examples=60,
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--deals", default="", help="Any word: the servers then deal other cards.")


def pytest_collection_finish():
    # Some tests run a server's parts in this process. A run without them is spared the import.
    if "whist.service.play.tables" in sys.modules:
        rigging.rig(rigging.SEED)
    # The tests keep large samples, which each full collection would walk through again.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    rigging.begin_test(item.nodeid + item.config.getoption("deals"))


@pytest.fixture
def server(tmp_path):
    """A server of the test's own, which it may kill and start again."""
    with Server(f"sqlite:///{tmp_path / 'whist.db'}") as running:
        yield running


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """One server for all the tests that only use it."""
    with Server(f"sqlite:///{tmp_path_factory.mktemp('shared') / 'whist.db'}") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database, of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'whist.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def today():
    """The servers' date, for a test that it must outlast. Near midnight, it waits for the next."""
    left = 86_400 - time.time() % 86_400
    if left < 60:
        time.sleep(left + 1)
    return datetime.now(UTC).date()


@pytest.fixture
def player(shared_server):
    return Client(shared_server.url, "Player")
