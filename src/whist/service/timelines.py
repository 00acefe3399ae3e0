"""A hand's timeline as JSON. Each step is written once for each seat, and not once a view."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson

from whist.games import Seat
from whist.games.timeline import Told


class _Written(NamedTuple):
    steps: int = 0
    last: Told | None = None
    json: bytes = b""


class Timelines:
    def __init__(self) -> None:
        self._written: dict[Seat | None, _Written] = {}

    def json(self, told: Sequence[Told], seat: Seat | None) -> bytes:
        """The steps with commas between. A new deal or a take-back makes every step anew."""
        steps, last, json = self._written.get(seat) or _Written()
        if not 0 < steps <= len(told) or told[steps - 1] is not last:
            steps, json = 0, b""
        if steps < len(told):
            more = orjson.dumps([step.to(seat) for step in told[steps:]])[1:-1]
            json = b"%b,%b" % (json, more) if json else more
            self._written[seat] = _Written(len(told), told[-1], json)
        return json
