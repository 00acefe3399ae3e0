"""Normal: a sound player, who goes by the maxims and remembers every card."""

from collections.abc import Sequence

from whist.games.cards import AnyCard
from whist.games.decision import Decision
from whist.games.german.players import end_maxims, stock_maxims
from whist.games.german.players.ending import Ending
from whist.games.german.players.reading import Reading
from whist.games.german.players.sure_things import IN_SIGHT, sure_moves
from whist.games.german.view import View
from whist.games.reasons.claims import Claim
from whist.games.reasons.maxims import Maxim, by_the_book

TIPS = {
    maxim.id: maxim.name
    for stage in (stock_maxims, end_maxims)
    for maxim in (*stage.LEADING, *stage.FOLLOWING)
} | {"throw-in": "Give up the lead when it is a burden"}


class Normal:
    def choose(self, view: View) -> Decision:
        return usual(Reading(view))


def usual(table: Reading) -> Decision:
    cards = sure_moves(table)
    if table.view.counting and len(table.hand) <= IN_SIGHT:
        return worked_out(table, Ending(table), cards)
    return by_the_book(table, maxims_for(table), cards)


def worked_out(
    table: Reading, ending: Ending, cards: Sequence[AnyCard], *contrast: Claim
) -> Decision:
    """One of the cards that take the most tricks, by a tip if any fits."""
    left = len(table.hand)
    tricks = {0: "none", left: "both" if left == 2 else "all"}.get(ending.most, ending.most)
    more = [*contrast, table.claim("outlook", cards[0], tricks=tricks, left=left)]
    decision = by_the_book(table, maxims_for(table), cards, more)
    if decision.tip or table.best or len(table.runs) == 1:
        return decision
    if card := next(filter(ending.throws_in, cards), None):
        return Decision.because(card, "throw-in", [table.claim("throws-in", card), *more])
    return decision


def maxims_for(table: Reading) -> tuple[Maxim[Reading], ...]:
    if table.view.counting:
        return end_maxims.FOLLOWING if table.best else end_maxims.LEADING
    return stock_maxims.FOLLOWING if table.best else stock_maxims.LEADING
