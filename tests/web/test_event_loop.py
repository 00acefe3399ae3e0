"""Windows's loop, run here on a stand-in for the part that only Windows has."""

import asyncio
import runpy
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop

from whist.web import event_loop


class FlakyProactor:
    """The first caller hangs up before being accepted, and the second does not."""

    def __init__(self):
        # Closing a socket that was never connected fails, and a server waits for that to succeed.
        connected, self.far_end = socket.socketpair()
        self.callers = [OSError(64, "The network name is no longer available"), connected]

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        accepted = self.loop.create_future()
        caller = self.callers.pop(0) if self.callers else None
        if isinstance(caller, OSError):
            accepted.set_exception(caller)
        elif caller:
            accepted.set_result((caller, ("127.0.0.1", 1)))
        return accepted

    def select(self, timeout):
        return []

    def _stop_serving(self, listener):
        pass

    def close(self):
        self.far_end.close()


async def is_anyone_served():
    served = asyncio.Event()

    class Greeter(asyncio.Protocol):
        def connection_made(self, transport):
            served.set()
            transport.abort()

    listener = socket.create_server(("127.0.0.1", 0))
    async with await asyncio.get_running_loop().create_server(Greeter, sock=listener):
        while listener.fileno() != -1 and not served.is_set():
            await asyncio.sleep(0)
    return served.is_set()


def test_one_failed_accept_does_not_close_the_listener(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(asyncio, "IocpProactor", FlakyProactor, raising=False)
        windows.setattr(asyncio, "ProactorEventLoop", BaseProactorEventLoop, raising=False)
        windows.setattr(sys, "platform", "win32")
        loop = runpy.run_path(event_loop.__file__)["new_event_loop"]()
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        assert runner.run(is_anyone_served())
