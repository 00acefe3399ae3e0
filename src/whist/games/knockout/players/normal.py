"""Normal: a sound player, who goes by the tips and remembers the cards."""

from collections.abc import Sequence

from whist.games.cards import card_of
from whist.games.decision import Decision
from whist.games.knockout.hand import TRUMP_CALLS
from whist.games.knockout.players import dog, naming
from whist.games.knockout.players.reading import KnockoutReading
from whist.games.knockout.players.sure_things import sure_cards, sure_moves
from whist.games.knockout.players.tips import tips_at
from whist.games.knockout.view import View
from whist.games.moves import Move
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import by_the_book


class Normal:
    def choose(self, view: View) -> Decision:
        return usual(KnockoutReading(view))


def explain(view: View, move: Move) -> Decision | None:
    table = KnockoutReading(view)
    return why(table, move) if move in sure_moves(table) else None


def usual(table: KnockoutReading) -> Decision:
    if table.view.trump is None:
        return naming.explain(table, naming.usual_suit(table))
    if table.may_knock:
        return dog.explain(table, dog.usual_move(table))
    cards = sure_cards(table)
    return by_the_book(table, tips_at(table), cards if table.best else cards[::-1])


def why(table: KnockoutReading, move: Move, contrast: Sequence[Claim] = ()) -> Decision:
    if move in TRUMP_CALLS:
        return naming.explain(table, TRUMP_CALLS[move], contrast)
    card = card_of(move)
    if table.may_knock or card is None:
        return dog.explain(table, move, contrast)
    return by_the_book(table, tips_at(table), [card], contrast)
