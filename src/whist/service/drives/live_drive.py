"""A drive held in memory, and the sockets that watch it."""

import asyncio
import math
import time

from whist.drives import shapes
from whist.drives.actions.running import is_kept_waiting
from whist.drives.drive import Drive
from whist.drives.view import Views
from whist.service.ledger import Watched


class LiveDrive(Watched[Drive]):
    def __init__(self, drive_id: str) -> None:
        super().__init__()
        self.drive = Drive(drive_id)
        self.views = Views(self.drive)
        self.at_play: frozenset[str | None] = frozenset()
        """Its players, while it runs."""
        self.in_step = asyncio.Lock()
        """Held until the tables know of a change, so that their old news cannot undo it."""
        self.displays = 0
        """How many of its watchers show the whole hall."""
        self.progress: list[shapes.TableProgress] = []
        self.waiting_since: float | None = None
        """Between hands, when the drive began to wait for its stragglers, or for a correction."""
        self.hurrying_since = time.monotonic()
        """Time before this, such as a pause for tea, is held against nobody."""

    @property
    def state(self) -> Drive:
        return self.drive

    def advance(self, drive: Drive) -> None:
        before = self.drive
        if drive.version <= before.version:
            return
        if not is_kept_waiting(drive):
            self.waiting_since = None
        elif self.waiting_since is None or drive.round is not before.round:
            self.waiting_since = time.monotonic()
        if before.paused:
            self.hurrying_since = time.monotonic()
        if len(drive.rounds) != len(before.rounds):
            self.progress = []
        if not self.views.fit(drive):
            self.views = Views(drive)
            runs = drive.rounds and not drive.over
            self.at_play = frozenset(entrant.player for entrant in drive.playing if runs)
        self.drive = drive
        self.announce()

    def set_progress(self, progress: list[shapes.TableProgress]) -> None:
        if progress != self.progress:
            self.progress = progress
            self.announce()

    @property
    def connected(self) -> set[str | None]:
        return {watcher.player for watcher in self.watchers}

    def note_connection(self, player: str | None) -> None:
        """The desk is told whether a name that is asked for is still in use."""
        own = self.drive.entrant_of(player)
        if own and self.drive.asking_for(own.id):
            self.announce()

    def seconds_left(self, idle_seconds: float) -> float | None:
        """Until it goes on by itself. With real cards, it waits only for a slip to be noticed."""
        if self.waiting_since is None:
            return None
        patience = 2 * idle_seconds if self.drive.on_screens else idle_seconds / 2
        return max(0, self.waiting_since + patience - time.monotonic())

    def view(self, player: str | None, whole_hall: bool, idle_seconds: float) -> shapes.DriveView:
        left = self.seconds_left(idle_seconds)
        moves_on_in = None if left is None else math.ceil(left)
        return self.views.view(
            self.drive, player, whole_hall, self.progress, moves_on_in, self._is_connected
        )

    def _is_connected(self, player: str) -> bool:
        return player in self.connected
