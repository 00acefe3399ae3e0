"""What is done once, in the process that the tests' commands are forked from."""

import asyncio
import gc

import httpx
import sqlalchemy.dialects.postgresql  # noqa: F401

import whist.cli
import whist.store.postgres
import whist.web.server  # noqa: F401
from whist.web.app import api

API = api()


async def _ask_for_nothing():
    """FastAPI builds its routes at the first request, which is half of a server's start."""
    async with httpx.AsyncClient(transport=httpx.ASGITransport(API)) as client:
        await client.get("http://127.0.0.1/nothing")


asyncio.run(_ask_for_nothing())
# A fork that collected these would have to copy all the memory that they are in.
gc.freeze()
