"""Hard: its network and the search play for the stock, and it solves the last 13 tricks."""

from contextlib import suppress

from whist.games.decision import Decision
from whist.games.german.players.ending import Ending
from whist.games.german.players.evaluator import EVALUATOR
from whist.games.german.players.normal import usual, worked_out
from whist.games.german.players.reading import GermanReading
from whist.games.german.players.solver import OutOfNodes
from whist.games.german.players.sure_things import IN_SIGHT
from whist.games.german.players.tips import tips_at, what_it_does
from whist.games.german.view import View
from whist.games.reasons.tips import by_the_book
from whist.games.search.hard import Search
from whist.rules import Card

BUDGET = 25_000
"""The positions that one move of the last 13 tricks may search."""


class Hard:
    def choose(self, view: View) -> Decision:
        table = GermanReading(view)
        if view.counting:
            return best_play(table)
        normal = usual(table)
        found = Search(EVALUATOR, view, normal.move).improve() if table.runs[1:] else None
        if not found:
            return normal
        card, gain = Card(found.move), found.chief_gain()
        contrast = [table.claim(gain, card), table.claim("usual", card, usual=Card(normal.move))]
        decision = by_the_book(table, tips_at(table), [card], contrast)
        if decision.tip:
            return decision
        return Decision.because(card, None, [*what_it_does(table, card), *contrast])


def best_play(table: GermanReading, budget: int = BUDGET) -> Decision:
    """Normal's card if nothing is better, or if the budget is spent first."""
    normal = usual(table)
    if len(table.runs) == 1 or len(table.hand) <= IN_SIGHT:
        return normal
    ending, card = Ending(table, budget), Card(normal.move)
    with suppress(OutOfNodes):
        if ending.is_best(card):
            return worked_out(table, ending, [card])
        contrast = table.claim("usual-costs", card), table.claim("usual", card, usual=card)
        return worked_out(table, ending, ending.best_cards(), *contrast)
    return normal
