"""Notices between servers that share a database. They only save waiting: any may be lost."""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

import orjson

from whist.service.processes.background import Background
from whist.store.database import Database, SharedDatabase

REPEAT_SECONDS = 4
BELIEVED_SECONDS = 3 * REPEAT_SECONDS
_PAYLOAD_BYTES = 7500  # PostgreSQL allows 8,000.


class Peers:
    """A notice is a topic and a few words. Those that come up together travel together."""

    def __init__(self, database: Database, background: Background) -> None:
        self._database = database if isinstance(database, SharedDatabase) else None
        self._background = background
        self._id = secrets.token_hex(4)
        self._handlers: dict[str, Callable[..., None]] = {}
        self._outbox: list[bytes] = []
        self._sender: asyncio.Task[None] | None = None
        self._company_until = time.monotonic() + BELIEVED_SECONDS

    @property
    def alone(self) -> bool:
        """Whether no other server has been heard for a while. It only saves work to know."""
        return self._database is None or time.monotonic() > self._company_until

    def on(self, topic: str, handler: Callable[..., None]) -> None:
        """The handler is given the sending server's id, and then the notice's words."""
        self._handlers[topic] = handler

    def start(self) -> None:
        if self._database:
            self._background.start(self._database.listen(self._receive, self._say_hello))
            self._background.every(REPEAT_SECONDS, self._say_alive)

    def _say_hello(self) -> None:
        """Others may have spoken while we could not hear."""
        self._company_until = time.monotonic() + BELIEVED_SECONDS
        self.tell("hello")

    async def _say_alive(self) -> None:
        self.tell("alive")

    def tell(self, topic: str, *words: object) -> None:
        if self._database:
            self._outbox.append(orjson.dumps((topic, *words)))
            if self._sender is None or self._sender.done():
                self._sender = self._background.start(self._send(self._database))

    async def _send(self, database: SharedDatabase) -> None:
        while self._outbox:
            notices, self._outbox = self._outbox, []
            await database.notify(list(self._payloads(notices)))

    def _payloads(self, notices: list[bytes]) -> Iterator[str]:
        payload = opening = f'["{self._id}"'
        for notice in notices:
            if len(payload) + len(notice) > _PAYLOAD_BYTES:
                yield payload + "]"
                payload = opening
            payload += "," + notice.decode()
        yield payload + "]"

    def _receive(self, payload: str) -> None:
        with suppress(orjson.JSONDecodeError):
            sender, *notices = orjson.loads(payload)
            if sender == self._id:
                return
            self._company_until = time.monotonic() + BELIEVED_SECONDS
            for topic, *words in notices:
                if handler := self._handlers.get(topic):
                    handler(sender, *words)
