import pytest
from hypothesis import settings

from tests.support.client import Client
from tests.support.postgres import Postgres
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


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
def player(shared_server):
    return Client(shared_server.url, "Player")
