"""A hand's timeline as JSON. Each step is written once, and not once a view."""

from collections.abc import Sequence

import orjson

from whist.games import Seat
from whist.games.timeline import Told


class Timelines:
    def __init__(self) -> None:
        self._told: Sequence[Told] = ()
        self._written: dict[Seat | None, bytes] = {}

    def json(self, told: Sequence[Told], seat: Seat | None) -> bytes:
        """The steps with commas between."""
        if told is not self._told:
            self._move_on(told)
        if seat not in self._written:
            self._written[seat] = _write(told, seat)
        return self._written[seat]

    def _move_on(self, told: Sequence[Told]) -> None:
        """A new deal or a take-back makes every step anew."""
        known, self._told = self._told, told
        if not 0 < len(known) <= len(told) or told[len(known) - 1] is not known[-1]:
            self._written.clear()
        elif news := told[len(known) :]:
            to_all = None if any(step.to_some for step in news) else _write(news, None)
            for seat, json in self._written.items():
                self._written[seat] = b"%b,%b" % (json, to_all or _write(news, seat))


def _write(told: Sequence[Told], seat: Seat | None) -> bytes:
    return orjson.dumps([step.to(seat) for step in told])[1:-1]
