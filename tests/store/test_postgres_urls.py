"""URLs as hosts hand them out, against a PostgreSQL that offers TLS."""

import asyncio

import pytest
from sqlalchemy import text

from tests.support.postgres import Postgres
from whist.store.errors import CannotOpen
from whist.store.opening import open_database

ENCRYPTED = text("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")


@pytest.fixture(scope="module")
def hosted():
    postgres = Postgres()
    certificate = postgres.offer_tls()
    with postgres:
        yield postgres.new_database(), certificate


def is_encrypted(url):
    async def ask():
        database = await open_database(url)
        try:
            return await database.read(lambda connection: connection.scalar(ENCRYPTED))
        finally:
            await database.close()

    return asyncio.run(ask())


@pytest.mark.parametrize(
    "query",
    [
        "sslmode=require&channel_binding=require",
        "sslmode=verify-full&sslrootcert=system",
        "sslmode=require&connect_timeout=10&keepalives=1&gssencmode=disable&application_name=a%20b",
    ],
)
def test_a_hosts_url_opens(hosted, monkeypatch, query):
    url, certificate = hosted
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert is_encrypted(f"{url}?{query}")


@pytest.mark.parametrize("query", ["sslmode=require&channel_binding=require", "sslrootcert=system"])
def test_a_promise_of_safety_is_kept_by_checking_the_certificate(hosted, query):
    url, certificate = hosted
    with pytest.raises(CannotOpen, match=r"certificate.*sslrootcert=FILE"):
        is_encrypted(f"{url}?{query}")
    assert is_encrypted(f"{url}?{query}&sslrootcert={certificate}")


@pytest.mark.parametrize("query", ["connect_timeout=soon", "gssencmode=require", "colour=red"])
def test_a_parameter_that_cannot_be_honoured_is_named(hosted, query):
    with pytest.raises(CannotOpen, match=query.split("=")[0]):
        is_encrypted(f"{hosted[0]}?{query}")
