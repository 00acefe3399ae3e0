"""Normal: a sound club player, who remembers the cards and goes by the book."""

from whist.games.classic.players.book.book import by_the_book
from whist.games.classic.players.decision import Decision
from whist.games.classic.players.explaining import by_tip, no_real_choice, read
from whist.rules import SeatView


class Normal:
    def choose(self, view: SeatView) -> Decision:
        table = read(view)
        card, tip = by_the_book(table)
        return (no_real_choice(table, card) or by_tip(table, card, tip)).told(table)
