"""A table held in memory, and the sockets that watch it."""

import asyncio
import time
from dataclasses import replace

import orjson

from whist.service.ledger import Watched
from whist.service.play.timelines import Timelines
from whist.service.portable import clock
from whist.tables import view
from whist.tables.attention import Attendance, awaited
from whist.tables.offers import offers
from whist.tables.table import Table


class LiveTable(Watched[Table]):
    def __init__(self, table_id: str) -> None:
        super().__init__()
        self.table = Table.unopened(table_id)
        self.attendance = Attendance()
        self.awaited_since: dict[str, float] = {}
        """The players for whom the table is waiting."""
        self.computer: asyncio.Task[None] | None = None
        self._surroundings = b""
        self._surroundings_made_from: tuple[object, ...] = ()
        self._offers: dict[str | None, bytes] = {}
        self._shared = b""
        self._timelines = Timelines()
        self._first_view: tuple[str, bytes] | None = None
        """Since a change, with its player. It is an action's reply, and due on a socket too."""

    @property
    def state(self) -> Table:
        return self.table

    def advance(self, table: Table) -> None:
        if table.version <= self.table.version:
            return
        waits = self.awaited_since if table.play is self.table.play else {}
        self.awaited_since = {
            player: waits.get(player) or time.monotonic() for player in awaited(table)
        }
        if self.attendance.idle:
            still_idle = frozenset(self.attendance.idle).intersection(waits, self.awaited_since)
            self.attendance = replace(self.attendance, idle=still_idle)
        self.table = table
        self.announce()

    def set_attendance(self, attendance: Attendance) -> None:
        if attendance != self.attendance:
            self.attendance = attendance
            self.announce()

    def announce(self) -> None:
        self._shared = b""
        super().announce()

    def view_json(self, player: str | None) -> bytes:
        """`view.view` as JSON. Each part is written only as often as it changes."""
        if not self._shared or self.table.terms.programme:
            self._shared = self._surroundings_json() + _members(view.public_play(self.table))
            self._first_view = None
        if player and not self._first_view:
            self._first_view = player, self._json_for(player)
        if self._first_view and self._first_view[0] == player:
            return self._first_view[1]
        return self._json_for(player)

    def _json_for(self, player: str | None) -> bytes:
        own, play = view.own_place(self.table, player), self.table.play
        return b'%b%b"timeline":[%b],%b' % (
            self._shared,
            self._offers.get(player) or self._offers_json(player),
            self._timelines.json(play.hand, own["seat"]) if play else b"",
            orjson.dumps(own)[1:],
        )

    def _surroundings_json(self) -> bytes:
        table, today = self.table, clock.today()
        board = table.play.board if table.play else None
        made_from = (table.terms, table.scores, table.room, board, self.attendance, today)
        if made_from != self._surroundings_made_from:
            self._surroundings = b"{" + _members(view.surroundings(table, self.attendance, today))
            self._surroundings_made_from = made_from
            self._offers.clear()
        return self._surroundings

    def _offers_json(self, player: str | None) -> bytes:
        offered = _members({"offers": offers(self.table, player, self.attendance)})
        if self.table.room.person_of(player):
            self._offers[player] = offered
        return offered


def _members(json_object: object) -> bytes:
    return orjson.dumps(json_object)[1:-1] + b","
