"""Taking the port and the database, or else finding the Whist that has them already."""

import errno
import socket
import time
import webbrowser
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

from whist.cli.failure import CommandFailed
from whist.store.errors import InUse
from whist.store.files import FOR_A_SECOND_SERVER, Running, sole_server
from whist.web.addresses import Reach, listen
from whist.web.owner_key import OwnerKey

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8013
_SPARE_PORTS = 20
_PATIENCE_SECONDS = 15
"""For a Whist that is just starting or stopping."""


@dataclass
class Launch:
    host: str
    port: int | None
    database: Path | None
    """None for PostgreSQL, which any number of servers may share."""
    flags: list[str]
    """How it differs from plain `whist`."""
    key: OwnerKey = field(default_factory=OwnerKey)

    def listen(self, stack: ExitStack) -> socket.socket:
        """As a server is started: exactly as asked, or not at all."""
        port = DEFAULT_PORT if self.port is None else self.port
        listener = stack.enter_context(_listen(self.host, port))
        stack.enter_context(sole_server(self.database))
        return self._published(listener)

    def listen_or_join(self, stack: ExitStack) -> socket.socket | None:
        """As a game is opened. None if one was running, and the browser has been sent there."""
        if running := self._lock_or_find(stack):
            self._join(running)
            return None
        listener = _listen_near(self.host) if self.port is None else _listen(self.host, self.port)
        return self._published(stack.enter_context(listener))

    def withdraw(self) -> None:
        """A launch from now on waits for this server to end, and takes its place."""
        if self.database:
            Running.withdraw(self.database)

    def _published(self, listener: socket.socket) -> socket.socket:
        if self.database:
            port = listener.getsockname()[1]
            Running(self.host, port, self.key.key, self.flags).publish(self.database)
        return listener

    def _lock_or_find(self, stack: ExitStack) -> Running | None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                stack.enter_context(sole_server(self.database))
            except InUse:
                if time.monotonic() > deadline:
                    raise
            else:
                return None
            time.sleep(0.1)  # Whoever has just taken the lock clears away a crash's record.
            if self.database and (running := Running.read(self.database)):
                return running

    def _join(self, running: Running) -> None:
        lacks = [flag.split()[0] for flag in self.flags if flag not in running.flags]
        if self.port and self.port != running.port:
            lacks.append("--port")
        if lacks:
            raise InUse(
                f"Another Whist server is using {self.database}, without this {lacks[0]}. "
                + FOR_A_SECOND_SERVER
            )
        reach = Reach(running.host, running.port)
        print(f"Whist is already running at {reach.own_url}", flush=True)
        open_as_owner(reach, OwnerKey(running.key))


def open_as_owner(reach: Reach, key: OwnerKey) -> None:
    # Browsers send the fragment to nobody, so the ticket is in no log and no Referer.
    webbrowser.open(f"{reach.own_url}/#owner={key.new_ticket()}")


def _listen_near(host: str) -> socket.socket:
    """Links, bookmarks and a browser's storage go by the port, so keep to one if at all possible.

    People are known by a cookie, which holds for any port.
    """
    for port in range(DEFAULT_PORT, DEFAULT_PORT + _SPARE_PORTS):
        with suppress(CommandFailed):
            return _listen(host, port)
    return _listen(host, 0)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return listen(host, port)
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandFailed(
                f"Port {port} is already in use. If Whist is running, open "
                f"http://127.0.0.1:{port}; if not, try: whist serve --port {port + 1}"
            ) from error
        cause = getattr(error, "strerror", None) or str(error)
        raise CommandFailed(f"Cannot listen on {host}:{port}: {cause.split(' (')[0]}.") from error
