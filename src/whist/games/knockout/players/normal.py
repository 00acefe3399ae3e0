"""Normal: a sound player, who goes by the maxims and remembers the cards."""

from whist.games.decision import Decision
from whist.games.knockout.players import dog, naming
from whist.games.knockout.players.maxims import LEADING, LOSING, WINNING, maxims_for
from whist.games.knockout.players.reading import Reading
from whist.games.knockout.players.sure_things import sure_cards
from whist.games.knockout.view import View
from whist.games.reasons.maxims import by_the_book

TIPS = naming.TIPS | {each.id: each.name for each in (*LEADING, *WINNING, *LOSING)} | dog.TIPS


class Normal:
    def choose(self, view: View) -> Decision:
        return usual(Reading(view))


def usual(table: Reading) -> Decision:
    if table.view.trump is None:
        return naming.explain(table, naming.usual_suit(table))
    if table.may_knock:
        return dog.explain(table, dog.usual_move(table))
    cards = sure_cards(table)
    return by_the_book(table, maxims_for(table), cards if table.best else cards[::-1])
