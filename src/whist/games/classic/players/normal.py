"""Normal: a sound club player, who remembers the cards and goes by the book."""

from whist.games import decision
from whist.games.classic.players.book.book import by_the_book
from whist.games.classic.players.decision import Decision
from whist.games.classic.players.explaining import by_a_tip, no_real_choice, read, told
from whist.games.classic.view import View
from whist.games.moves import Move
from whist.rules import Card, SeatView


class Normal:
    def choose(self, view: SeatView) -> Decision:
        table = read(view)
        usual = by_the_book(table)
        return told(table, no_real_choice(table, usual.move) or usual)


def explain(view: View, move: Move) -> decision.Decision | None:
    table, card = read(view.seat_view), Card(move)
    reason = no_real_choice(table, card) or by_a_tip(table, card)
    return reason.decision() if reason else None
