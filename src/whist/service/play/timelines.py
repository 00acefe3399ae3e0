"""A hand's timeline as JSON. Each step is written once, and not once a view."""

import orjson

from whist.games import Hand, Seat


class Timelines:
    def __init__(self) -> None:
        self._hand: Hand | None = None
        self._written: dict[Seat | None, bytes] = {}

    def json(self, hand: Hand, seat: Seat | None) -> bytes:
        """The steps with commas between."""
        if hand is not self._hand:
            self._move_on(hand)
        if seat not in self._written:
            self._written[seat] = _write(hand, seat, 0)
        return self._written[seat]

    def _move_on(self, hand: Hand) -> None:
        """A new deal or a take-back makes every step anew."""
        before, self._hand = self._hand, hand
        known = len(before.steps) if before else 0
        if not before or known > len(hand.steps) or hand.steps[known - 1] is not before.steps[-1]:
            self._written.clear()
        elif known < len(hand.steps):
            to_all = _write(hand, None, known) if hand.secrets is before.secrets else None
            for seat, json in self._written.items():
                self._written[seat] = b"%b,%b" % (json, to_all or _write(hand, seat, known))


def _write(hand: Hand, seat: Seat | None, first: int) -> bytes:
    return orjson.dumps((hand.timeline(seat) if seat else hand.steps)[first:])[1:-1]
