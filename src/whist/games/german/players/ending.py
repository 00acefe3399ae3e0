"""The last 13 tricks: the cards that take all that can be taken."""

from functools import cached_property

from whist.games.cards import AnyCard
from whist.games.german.players.reading import GermanReading
from whist.games.german.players.solver import Solver
from whist.games.tricks import Trick
from whist.rules import Card


class Ending:
    def __init__(self, table: GermanReading, budget: int | None = None) -> None:
        view = table.view
        assert view.trump
        self.solver = Solver(view.trump, budget)
        self.table, self._trick = table, view.trick
        self._mine, self._theirs = frozenset(map(Card, view.hand)), frozenset(view.known)

    @cached_property
    def most(self) -> int:
        """My tricks from here, with the best play on both sides."""
        if self.table.best:
            return max(self._after_following(Card(run[0])) for run in self.table.runs)
        return self.solver.tricks(self._mine, self._theirs)

    def after(self, card: Card) -> int:
        """`most`, if this card is played now."""
        return next(tricks for tricks in range(self.most, -1, -1) if self._takes(card, tricks))

    def is_best(self, card: AnyCard) -> bool:
        return self._takes(Card(card), self.most)

    def best_cards(self) -> list[AnyCard]:
        return [card for run in self.table.runs if self.is_best(run[0]) for card in run]

    def _takes(self, card: Card, tricks: int) -> bool:
        """Whether this card brings in so many, whatever the opponent does."""
        if self.table.best:
            return self._after_following(card) >= tricks
        mine = self._mine - {card}
        return all(
            self.solver.can_take(tricks - 1, mine, self._theirs - {reply})
            if not self._trick.ranking.beats(reply, card)
            else not self.solver.can_take(len(mine) - tricks + 1, self._theirs - {reply}, mine)
            for reply in self._replies(card)
        )

    def _replies(self, card: AnyCard) -> list[Card]:
        """The cheapest first."""
        trick = Trick(self._trick.ranking).add(self.table.view.seat, card)
        legal = trick.legal_cards(self.table.view.known)
        return sorted(map(Card, legal), key=self.table.worth)

    def _after_following(self, card: Card) -> int:
        mine = self._mine - {card}
        if self._trick.would_win(card):
            return 1 + self.solver.tricks(mine, self._theirs)
        return len(mine) - self.solver.tricks(self._theirs, mine)

    def throws_in(self, card: AnyCard) -> bool:
        """Whether the opponent can win this lead, and would then do better not to be on lead."""
        beaters = [each for each in self._replies(card) if self._trick.ranking.beats(each, card)]
        if not beaters:
            return False
        mine, theirs = self._mine - {card}, self._theirs - {beaters[0]}
        return self.solver.tricks(theirs, mine) + self.solver.tricks(mine, theirs) == len(mine) - 1
