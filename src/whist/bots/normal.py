"""Normal: a sound club player, who remembers the cards and goes by the book."""

from whist.bots.classic import first_advice
from whist.bots.decision import Decision
from whist.rules import SeatView


class Normal:
    def choose(self, view: SeatView) -> Decision:
        return first_advice(view)
