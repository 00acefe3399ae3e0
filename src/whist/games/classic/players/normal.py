"""Normal: a sound club player, who remembers the cards and goes by the book."""

from whist.games import decision
from whist.games.classic.players.book.book import by_the_book
from whist.games.classic.players.decision import Decision
from whist.games.classic.players.explaining import by_tip, no_real_choice, read, tip_of
from whist.games.classic.view import View
from whist.games.moves import Move
from whist.rules import Card, SeatView


class Normal:
    def choose(self, view: SeatView) -> Decision:
        table = read(view)
        card, tip = by_the_book(table)
        return (no_real_choice(table, card) or by_tip(table, card, tip)).told(table)


def explain(view: View, move: Move) -> decision.Decision | None:
    table, card = read(view.seat_view), Card(move)
    tip = tip_of(table, card)
    reason = no_real_choice(table, card) or (by_tip(table, card, tip) if tip else None)
    return decision.Decision.because(card, reason.tip, reason.claims) if reason else None
