"""PIMC, the usual way for a computer to play cards: guess the hidden hands, solve each guess."""

from collections import Counter
from dataclasses import dataclass

from whist.games.classic.players.decision import Decision, check_turn
from whist.games.classic.players.solver import tricks_to_come
from whist.games.classic.players.worlds import deal_worlds, held_in
from whist.rules import Card, SeatView


@dataclass(frozen=True, slots=True)
class Pimc:
    """Solves worlds that fit the voids and the turned card, and plays the best card on average."""

    worlds: int = 20

    def choose(self, view: SeatView) -> Decision:
        check_turn(view)
        if len(view.legal_cards) == 1:
            return Decision(view.legal_cards[0])
        totals: Counter[Card] = Counter()
        for world in deal_worlds(view, self.worlds):
            totals.update(tricks_to_come(held_in(world), view.trick))
        # Of cards that tie, it spends the cheapest.
        by_cost = sorted(view.legal_cards, key=lambda card: (card.suit is view.trump, card.rank))
        return Decision(max(by_cost, key=totals.__getitem__))
