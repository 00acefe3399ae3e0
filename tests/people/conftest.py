import pytest

from tests.support.client import Client
from tests.support.server import Server


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def club(request):
    """A shared server on each kind of database in turn."""
    if request.param == "sqlite":
        yield request.getfixturevalue("shared_server")
        return
    with Server(request.getfixturevalue("postgres").new_database()) as server:
        yield server


@pytest.fixture
def ann(club):
    return Client(club.url, "Ann")


@pytest.fixture
def ben(club):
    return Client(club.url, "Ben")
