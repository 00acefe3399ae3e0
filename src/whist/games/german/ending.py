"""Hard's last 13 tricks: a card that takes all that can be taken, and why."""

from contextlib import suppress

from whist.games.decision import Decision
from whist.games.german.normal import maxims_for, usual
from whist.games.german.reading import Reading
from whist.games.german.solver import OutOfNodes, Solver
from whist.games.reasons.maxims import by_the_book
from whist.games.tricks import Trick
from whist.rules import Card

BUDGET = 25_000
"""The positions that one move may search."""
THROW_IN = {"throw-in": "Give up the lead when it is a burden"}


def best_play(table: Reading, budget: int = BUDGET) -> Decision:
    """Normal's card if nothing is better, or if the budget is spent first."""
    normal = usual(table)
    if len(table.runs) > 1:
        with suppress(OutOfNodes):
            return Ending(table, budget).decide(Card(normal.move))
    return normal


class Ending:
    def __init__(self, table: Reading, budget: int | None = None) -> None:
        view = table.view
        assert view.trump
        self.solver = Solver(view.trump, budget)
        self._table, self._trick = table, view.trick
        self._mine, self._theirs = frozenset(map(Card, view.hand)), frozenset(view.known)

    def decide(self, usual_card: Card) -> Decision:
        table, cards = self._table, [Card(run[0]) for run in self._table.runs]
        if table.best:
            most = max(map(self._after_following, cards))
        else:
            most = self.solver.tricks(self._mine, self._theirs)
        left = len(self._mine)
        tricks = {0: "none", left: "all"}.get(most, most)
        outlook = table.claim("outlook", usual_card, tricks=tricks, left=left)
        if self._takes(usual_card, most):
            return by_the_book(table, maxims_for(table), [usual_card], [outlook])
        runs = [run for run in table.runs if self._takes(Card(run[0]), most)]
        best = [Card(card) for run in runs for card in run]
        costs = table.claim("usual-costs", usual_card)
        more = [costs, outlook, table.claim("usual", usual_card, usual=usual_card)]
        decision = by_the_book(table, maxims_for(table), best, more)
        if decision.tip or table.best or not (card := next(filter(self._throws_in, best), None)):
            return decision
        return Decision.because(card, "throw-in", [table.claim("throws-in", card), *more])

    def _takes(self, card: Card, tricks: int) -> bool:
        """Whether this card brings in so many, whatever the opponent does."""
        if self._table.best:
            return self._after_following(card) >= tricks
        mine = self._mine - {card}
        return all(
            self.solver.can_take(tricks - 1, mine, self._theirs - {reply})
            if not self._trick.ranking.beats(reply, card)
            else not self.solver.can_take(len(mine) - tricks + 1, self._theirs - {reply}, mine)
            for reply in self._replies(card)
        )

    def _replies(self, card: Card) -> list[Card]:
        """The cheapest first."""
        trick = Trick(self._trick.ranking).add(self._table.view.seat, card)
        legal = trick.legal_cards(self._table.view.known)
        return sorted(map(Card, legal), key=self._table.worth)

    def _after_following(self, card: Card) -> int:
        mine = self._mine - {card}
        if self._trick.would_win(card):
            return 1 + self.solver.tricks(mine, self._theirs)
        return len(mine) - self.solver.tricks(self._theirs, mine)

    def _throws_in(self, card: Card) -> bool:
        """Whether the opponent can win this lead, and would then do better not to be on lead."""
        beaters = [each for each in self._replies(card) if self._trick.ranking.beats(each, card)]
        if not beaters:
            return False
        mine, theirs = self._mine - {card}, self._theirs - {beaters[0]}
        return self.solver.tricks(theirs, mine) + self.solver.tricks(mine, theirs) == len(mine) - 1
