"""How a server knows its owner, who started it: by a key that lasts for one run.

A launch opens the browser at an address with a *ticket*, which is signed with the key and works
once. The page trades that for the key, so the browser's history holds nothing of use.
"""

import hmac
import os
import secrets
import sys
import time
from contextlib import suppress
from pathlib import Path

TICKET_SECONDS = 300
"""Time for a browser to start on a slow computer."""


class OwnerKey:
    def __init__(self, key: str | None = None) -> None:
        self.key = key or secrets.token_urlsafe(32)
        self._spent: set[str] = set()

    def is_key(self, offered: str) -> bool:
        return _same(offered, self.key)

    def new_ticket(self) -> str:
        terms = f"{int(time.time()) + TICKET_SECONDS}.{secrets.token_hex(8)}"
        return f"{terms}.{self._signature(terms)}"

    def spend(self, ticket: str) -> bool:
        terms, _, signature = ticket.rpartition(".")
        if not _same(signature, self._signature(terms)) or terms in self._spent:
            return False
        self._spent.add(terms)
        return time.time() <= int(terms.partition(".")[0])

    def _signature(self, terms: str) -> str:
        return hmac.new(self.key.encode(), _bytes(terms), "sha256").hexdigest()[:40]


def _same(one: str, other: str) -> bool:
    return hmac.compare_digest(_bytes(one), _bytes(other))


def _bytes(text: str) -> bytes:
    return text.encode(errors="replace")


def is_another_users(from_port: int, to_port: int) -> bool:
    """Whether a connection within this computer was made by some other user of it.

    On Linux they can see a ticket in the browser's command line, and might be quicker than it.
    Windows hides the line from them, and macOS does not put the address there.
    """
    if sys.platform != "linux":
        return False
    ends, users = (f":{from_port:04X}", f":{to_port:04X}"), set()
    for table in ("tcp", "tcp6"):
        with suppress(OSError):
            for row in map(str.split, Path("/proc/net", table).read_text("ascii").splitlines()):
                if (row[1][-5:], row[2][-5:]) == ends:
                    users.add(int(row[7]))
    return bool(users - {os.getuid(), 0})
