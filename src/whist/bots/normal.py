"""Normal: a sound club player, who remembers the cards and goes by the book."""

from whist.bots.classic.book import by_the_book
from whist.bots.decision import Decision
from whist.bots.explaining import by_tip, no_real_choice, read
from whist.rules import SeatView


class Normal:
    def choose(self, view: SeatView) -> Decision:
        table = read(view)
        card, tip = by_the_book(table)
        return (no_real_choice(table, card) or by_tip(table, card, tip)).told(table)
