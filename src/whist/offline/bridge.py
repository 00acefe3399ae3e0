"""Where `page/offline/worker.js` meets Python. Only JSON text crosses, in either direction."""

import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from whist.offline.api import Api
from whist.offline.shelf import Part, Stuck
from whist.tables.refusal import Refusal


class _Browser:
    """A `Shelf` and a `Supplier`, by way of one function of the worker's."""

    def __init__(self, call: Callable[[str], Awaitable[str]]) -> None:
        self._call = call

    async def _ask(self, *asked: object) -> Any:
        answer = json.loads(await self._call(json.dumps(asked)))
        if error := answer.get("error"):
            raise (Stuck if error["passing"] else Refusal)(error["code"], error["message"])
        return answer.get("reply")

    async def get(self, key: str) -> str | None:
        value: str | None = await self._ask("get", key)
        return value

    async def under(self, prefix: str, start: str = "") -> list[str]:
        return list(await self._ask("under", prefix, start))

    async def write(self, new: Mapping[str, str], changed: Mapping[str, str | None]) -> bool:
        return bool(await self._ask("write", new, changed))

    async def supply(self, part: Part) -> None:
        await self._ask("supply", part)


def connect(call: Callable[[str], Awaitable[str]], build: str) -> Callable[[str], Awaitable[str]]:
    """A function that takes `[method, address, body]`, and gives `Api.answer`."""
    browser = _Browser(call)
    api = Api(browser, browser, build)
    return lambda request: api.answer(*json.loads(request))
