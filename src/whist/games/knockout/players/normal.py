"""Normal: a sound player, who goes by the maxims and remembers the cards."""

from whist.games.decision import Decision
from whist.games.knockout.players import dog, naming
from whist.games.knockout.players.reading import KnockoutReading
from whist.games.knockout.players.sure_things import sure_cards
from whist.games.knockout.players.tips import tips_at
from whist.games.knockout.view import View
from whist.games.reasons.tips import by_the_book


class Normal:
    def choose(self, view: View) -> Decision:
        return usual(KnockoutReading(view))


def usual(table: KnockoutReading) -> Decision:
    if table.view.trump is None:
        return naming.explain(table, naming.usual_suit(table))
    if table.may_knock:
        return dog.explain(table, dog.usual_move(table))
    cards = sure_cards(table)
    return by_the_book(table, tips_at(table), cards if table.best else cards[::-1])
