"""Normal: a sound player, who goes by the maxims and remembers every card."""

from whist.games.decision import Decision
from whist.games.german import end_maxims, stock_maxims
from whist.games.german.reading import Reading
from whist.games.german.view import View
from whist.games.reasons.maxims import Maxim, by_the_book

TIPS = {
    maxim.id: maxim.name
    for stage in (stock_maxims, end_maxims)
    for maxim in (*stage.LEADING, *stage.FOLLOWING)
}


class Normal:
    def choose(self, view: View) -> Decision:
        return usual(Reading(view))


def usual(table: Reading) -> Decision:
    return by_the_book(table, maxims_for(table), table.cards)


def maxims_for(table: Reading) -> tuple[Maxim[Reading], ...]:
    if table.view.counting:
        return end_maxims.FOLLOWING if table.best else end_maxims.LEADING
    return stock_maxims.FOLLOWING if table.best else stock_maxims.LEADING
