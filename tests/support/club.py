from contextlib import asynccontextmanager

from whist.service.club import Club
from whist.store.opening import open_database


@asynccontextmanager
async def quiet_club(url):
    """A server's parts with none of their chores begun."""
    club = Club(await open_database(url), "id", "secret")
    try:
        yield club
    finally:
        await club.stop()
