"""Someone else's engine, run as a process and seated like any other player."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from io import BufferedReader
from queue import Empty, Queue
from threading import Thread
from typing import IO, Any, TypeVar

from whist.bots.decision import Decision
from whist.bots.engine import MAX_LINE, request_for
from whist.rules import Card, InvalidCard, SeatView, WhistError

_Answer = TypeVar("_Answer")

# In the environment, so that it reaches a match's worker processes too.
_SHOW_STDERR = "WHIST_ENGINE_STDERR"


class PlayerFailed(WhistError):
    """A player hung, exited, or answered with something other than a legal move."""


class EngineSilent(PlayerFailed):
    """It gave no answer in time."""


class EngineExited(PlayerFailed):
    """It has ended, or never began."""


class EngineProcess:
    """Exchanges lines of JSON with a command. `close` ends the process."""

    def __init__(self, command: list[str], timeout: float) -> None:
        self._name, self._timeout = shlex.join(command), timeout
        pipe = subprocess.PIPE
        stderr = None if os.environ.get(_SHOW_STDERR) == "1" else pipe
        # Windows looks beside this Python before it looks in PATH, and so passes over a venv's.
        program = shutil.which(command[0]) or command[0]
        try:
            # Its own session, so that whatever it starts can be ended with it.
            self._process = subprocess.Popen(
                [program, *command[1:]],
                stdin=pipe,
                stdout=pipe,
                stderr=stderr,
                start_new_session=True,
            )
        except OSError as error:
            raise EngineExited(f"{self} cannot be started: {error.strerror}.") from None
        self._requests: Queue[bytes] = Queue()
        self._replies: Queue[bytes] = Queue()
        self._last_words = b""
        # Threads do the reading and writing, since a pipe has no timeout on every system.
        Thread(
            target=self._talk, args=(self._process.stdin, self._process.stdout), daemon=True
        ).start()
        self._listener = Thread(target=self._listen, args=(self._process.stderr,), daemon=True)
        self._listener.start()

    def __str__(self) -> str:
        return f"The engine `{self._name}`"

    @property
    def pid(self) -> int:
        return self._process.pid

    def check_started(self, seconds: float) -> None:
        """Raises if it ends with an error in this time, though it has been asked nothing."""
        with suppress(subprocess.TimeoutExpired):
            if self._process.wait(seconds):
                raise EngineExited(f"{self} {self._how_it_ended()}.")

    def ask(
        self,
        request: dict[str, Any],
        read: Callable[[dict[str, Any]], _Answer | None],
        wanted: str,
    ) -> _Answer:
        """What `read` finds in the reply, which is a failure if it holds nothing `wanted`."""
        self._requests.put(json.dumps(request).encode() + b"\n")
        line = self._next_line()
        try:
            reply = json.loads(line)
        except (ValueError, RecursionError):
            raise PlayerFailed(
                f"{self} answered {_quote(line)}, which is not JSON. Only replies may go to "
                f"stdout: print the rest to stderr, and set {_SHOW_STDERR}=1 to see it."
            ) from None
        answer = read(reply) if isinstance(reply, dict) else None
        if answer is None:
            raise PlayerFailed(f"{self} answered {_quote(line)}, which names no {wanted}.")
        return answer

    def check_in_step(self) -> None:
        """After an illegal move, which may have been a spare answer to an earlier request.

        Raises if an answer is still to come, when every request has had one. It ends the exchange.
        """
        self._requests.put(b"")
        try:
            spare = json.loads(self._replies.get(timeout=min(self._timeout, 2)))
        except (Empty, ValueError, RecursionError):
            return
        if isinstance(spare, dict) and spare.keys() & {"card", "move"}:
            raise PlayerFailed(
                f"{self} printed more than one reply to a request: it must print one line."
            ) from None

    def close(self) -> None:
        self._requests.put(b"")
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(0.5)
        finally:
            self._kill()

    def _kill(self) -> None:
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _next_line(self) -> bytes:
        try:
            line = self._replies.get(timeout=self._timeout)
        except Empty:
            raise EngineSilent(
                f"{self} gave no answer in {self._timeout:g} s (it must flush each line)."
            ) from None
        if not line:
            raise EngineExited(f"{self} {self._how_it_ended()}.")
        return line

    def _how_it_ended(self) -> str:
        try:
            status = self._process.wait(2)
        except subprocess.TimeoutExpired:
            return "closed its output without answering"
        self._listener.join(1)
        last_line = self._last_words.strip().rpartition(b"\n")[2]
        said = f", saying {_quote(last_line)}" if last_line else ""
        return f"exited with status {status}{said}"

    def _talk(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        with suppress(OSError), stdout:
            with suppress(OSError), stdin:
                while request := self._requests.get():
                    with suppress(OSError):
                        stdin.write(request)
                        stdin.flush()
                    self._replies.put(stdout.readline(MAX_LINE))
            self._replies.put(stdout.readline(MAX_LINE))  # For `check_in_step`.

    def _listen(self, stderr: BufferedReader | None) -> None:
        if stderr is None:
            return
        with stderr:
            while words := stderr.read1(MAX_LINE):
                self._last_words = (self._last_words + words)[-MAX_LINE:]
                time.sleep(0.005)  # A flood must hold up the engine, and not this process.


class OutsideEngine(EngineProcess):
    """An engine that plays classic Whist."""

    def choose(self, view: SeatView) -> Decision:
        return Decision(self.ask(request_for(view), _card_in, "card"))


def blame(player: object, deed: str) -> PlayerFailed:
    """The failure of a player whose move was illegal. An engine that is out of step raises that."""
    if not isinstance(player, EngineProcess):
        return PlayerFailed(f"{type(player).__name__} {deed}")
    player.check_in_step()
    return PlayerFailed(f"{player} {deed}")


def _card_in(reply: dict[str, Any]) -> Card | None:
    if isinstance(reply.get("card"), str):
        with suppress(InvalidCard):
            return Card.parse(reply["card"])
    return None


def _quote(line: bytes) -> str:
    text = line.decode(errors="replace").strip()
    return repr(text if len(text) <= 200 else text[:200] + "...")
