"""Notices between servers that share a database. They only save waiting: any may be lost."""

import asyncio
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress

import orjson

from whist.service.background import Background
from whist.store.database import Database, SharedDatabase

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

    def on(self, topic: str, handler: Callable[..., None]) -> None:
        """The handler is given the sending server's id, and then the notice's words."""
        self._handlers[topic] = handler

    def start(self) -> None:
        if self._database:
            self._background.start(self._database.listen(self._receive, lambda: self.tell("hello")))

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
            for topic, *words in notices if sender != self._id else ():
                if handler := self._handlers.get(topic):
                    handler(sender, *words)
