import asyncio
import socket
from contextlib import suppress

import pytest
import uvicorn
from websockets.asyncio.client import connect

from whist.web import socket_protocol


async def until_hung_up(views, pings):
    """Serve one client that never reads; return when the application hears that it is gone."""
    gone = asyncio.Event()

    async def application(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        with suppress(OSError):
            for _ in range(views):
                await send({"type": "websocket.send", "text": "x" * 50_000})
        await receive()
        gone.set()

    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    protocol = socket_protocol.ImpatientProtocol
    server = uvicorn.Server(
        uvicorn.Config(application, ws=protocol, lifespan="off", log_config=None)
    )
    serving = asyncio.create_task(server.serve([listener]))
    client = await connect(
        f"ws://127.0.0.1:{listener.getsockname()[1]}", compression=None, proxy=None
    )
    client.transport.pause_reading()
    client.transport.write((b"\x89\xfd" + bytes(4 + 125)) * pings)
    try:
        async with asyncio.timeout(15):
            return await gone.wait()
    finally:
        client.transport.abort()
        server.should_exit = True
        await serving


@pytest.mark.parametrize(("views", "pings", "patience"), [(200, 0, 0.2), (0, 20_000, 60)])
def test_a_client_that_never_reads_is_hung_up_on(monkeypatch, views, pings, patience):
    monkeypatch.setattr(socket_protocol, "STALL_SECONDS", patience)
    assert asyncio.run(until_hung_up(views, pings))
