"""Normal: a sound player, who goes by the tips and remembers every card."""

from collections.abc import Sequence

from whist.games.cards import AnyCard
from whist.games.decision import Decision
from whist.games.german.players.ending import Ending
from whist.games.german.players.reading import GermanReading
from whist.games.german.players.sure_things import IN_SIGHT, sure_moves
from whist.games.german.players.tips import throw_in, tips_at
from whist.games.german.view import View
from whist.games.moves import Move
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import by_the_book, first_fit
from whist.rules import Card


class Normal:
    def choose(self, view: View) -> Decision:
        return usual(GermanReading(view))


def explain(view: View, move: Move) -> Decision | None:
    table = GermanReading(view)
    return _among(table, [Card(move)]) if move in sure_moves(table) else None


def usual(table: GermanReading) -> Decision:
    return _among(table, sure_moves(table))


def _among(table: GermanReading, cards: Sequence[AnyCard]) -> Decision:
    if table.view.counting and len(table.hand) <= IN_SIGHT:
        return worked_out(table, Ending(table), cards)
    return by_the_book(table, tips_at(table), cards)


def worked_out(
    table: GermanReading, ending: Ending, cards: Sequence[AnyCard], *contrast: Claim
) -> Decision:
    """One of the cards that take the most tricks, by a tip if any fits."""
    left = len(table.hand)
    tricks = {0: "none", left: "both" if left == 2 else "all"}.get(ending.most, ending.most)
    more = [*contrast, table.claim("outlook", cards[0], tricks=tricks, left=left)]
    decision = by_the_book(table, tips_at(table), cards, more)
    if decision.tip or table.best or len(table.runs) == 1:
        return decision
    thrown_in = first_fit(ending, [throw_in], *cards)
    return thrown_in.decision(*more) if thrown_in else decision
