"""The `whist` command, with a route that tells the longest pause of the server's event loop."""

import asyncio
import json
import time
from typing import Any

PATH = "/longest-pause"
"""Since it was last asked for, in seconds: by the clock, and of the server's own processor time.

On a crowded machine only the second is the server's doing. It counts every thread of the process.
"""
_TICK_SECONDS = 0.002


class Watched:
    def __init__(self, app: Any) -> None:
        self._app = app
        self._longest = self._busiest = 0.0
        self._tick(time.perf_counter(), time.process_time())

    def _tick(self, due: float, used_before: float) -> None:
        now, used = time.perf_counter(), time.process_time()
        self._longest = max(self._longest, now - due)
        self._busiest = max(self._busiest, min(now - due, used - used_before))
        asyncio.get_running_loop().call_later(_TICK_SECONDS, self._tick, now + _TICK_SECONDS, used)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["path"] != PATH:
            await self._app(scope, receive, send)
            return
        told = json.dumps([self._longest, self._busiest])
        self._longest = self._busiest = 0.0
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": told.encode()})


def main() -> None:
    # Not at the top, since each worker process imports this file again.
    from whist import cli
    from whist.web import server

    create_app = server.create_app
    server.create_app = lambda site: Watched(create_app(site))
    cli.main()


if __name__ == "__main__":
    main()
