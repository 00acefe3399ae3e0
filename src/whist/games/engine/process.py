"""Someone else's engine, run as a process and seated like any other player."""

import json
import os
import shlex
import shutil
import subprocess
import time
from contextlib import suppress
from io import BufferedReader
from queue import Empty, Queue
from threading import Thread
from typing import IO

from whist.games.decision import Decision
from whist.games.engine.protocol import MAX_LINE, decision_in, plain_words, request_for
from whist.games.engine.warden import GRACE_SECONDS, Warden, end
from whist.games.hand import Hand
from whist.games.seats import seat_label
from whist.games.variant import Variant
from whist.games.view import View
from whist.rules import IllegalPlay, WhistError

# In the environment, so that it reaches a match's worker processes too.
_SHOW_STDERR = "WHIST_ENGINE_STDERR"


class PlayerFailed(WhistError):
    """A player hung, exited, or answered with something other than a legal move."""


class EngineSilent(PlayerFailed):
    """It gave no answer in time."""


class EngineExited(PlayerFailed):
    """It has ended, or never began."""


class IllegalAnswer(PlayerFailed):
    """It named a move that the rules do not allow."""


class Engine:
    """A command's process, as a player of one game. It cannot outlive this process."""

    def __init__(
        self, variant: Variant, command: list[str], timeout: float, warden: Warden
    ) -> None:
        self._variant, self._name, self._timeout = variant, shlex.join(command), timeout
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
        self._warden = warden
        warden.watch(self._process.pid)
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

    def check_started(self, seconds: float) -> None:
        """Raises if it ends with an error in this time, though it has been asked nothing."""
        with suppress(subprocess.TimeoutExpired):
            if self._process.wait(seconds):
                raise EngineExited(f"{self} {self._how_it_ended()}.")

    def choose(self, view: View) -> Decision:
        self._requests.put(json.dumps(request_for(self._variant, view)).encode() + b"\n")
        line = self._next_line()
        try:
            reply = json.loads(line)
        except (ValueError, RecursionError):
            raise PlayerFailed(
                f"{self} answered {_quote(line)}, which is not JSON. Only replies may go to "
                f"stdout: print the rest to stderr, and set {_SHOW_STDERR}=1 to see it."
            ) from None
        decision = decision_in(reply) if isinstance(reply, dict) else None
        if decision is None:
            raise PlayerFailed(f"{self} answered {_quote(line)}, which names no move or card.")
        return decision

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
                self._process.wait(GRACE_SECONDS)
        finally:
            end(self._process.pid)
            self._process.wait()
            self._warden.forget(self._process.pid)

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


def after(hand: Hand, player: object, decision: Decision) -> Hand:
    """The hand after a decision that is not trusted. An illegal one is its player's failure."""
    seat = hand.turn
    assert seat, "Only a seat on turn is asked for a move."
    for move in (decision.move, *decision.then):
        try:
            if hand.turn != seat:
                raise IllegalPlay("Its turn was over.")
            hand = hand.play(move)
        except WhistError as error:
            deed = f"made an illegal move, {move:.40}, as {seat_label(seat)}: {error}"
            raise _blame(player, plain_words(deed)) from None
    return hand


def _blame(player: object, deed: str) -> IllegalAnswer:
    if not isinstance(player, Engine):
        return IllegalAnswer(f"{getattr(player, 'name', type(player).__name__)} {deed}")
    player.check_in_step()
    return IllegalAnswer(f"{player} {deed}")


def _quote(line: bytes) -> str:
    text = line.decode(errors="replace").strip()
    return repr(text if len(text) <= 200 else text[:200] + "...")
