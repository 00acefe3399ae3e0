"""Hard: it plays the stock out over many worlds, and solves the last 13 tricks."""

from contextlib import suppress
from dataclasses import dataclass

from whist.games.cards import AnyCard
from whist.games.decision import Decision
from whist.games.german.players.ending import Ending
from whist.games.german.players.normal import maxims_for, usual, worked_out
from whist.games.german.players.playouts import played_out
from whist.games.german.players.reading import Reading
from whist.games.german.players.solver import OutOfNodes
from whist.games.german.players.stock_maxims import HIGH_LEAD, is_wanted, what_it_does
from whist.games.german.players.sure_things import IN_SIGHT, sure_moves
from whist.games.german.view import View
from whist.games.reasons.candidates import beside
from whist.games.reasons.claims import Claim
from whist.games.reasons.maxims import by_the_book
from whist.games.search import Appraisal
from whist.rules import Card

BUDGET = 25_000
"""The positions that one move of the last 13 tricks may search."""


@dataclass(frozen=True)
class Hard:
    worlds: int = 600
    least_gain: float = 0.03
    """Normal's card has a maxim behind it, and stands unless another adds this much of a trick."""

    def choose(self, view: View) -> Decision:
        table = Reading(view)
        if view.counting:
            return best_play(table)
        normal = usual(table)
        sensible = [card for card in sure_moves(table) if table.best or _may_be_led(table, card)]
        cards = [Card(normal.move), *beside(table, normal.move, sensible)]
        if len(cards) == 1:
            return normal
        in_trumps, in_side_suits = played_out(view, cards, self.worlds)
        worth = Appraisal(cards, in_trumps + in_side_suits)
        card = Card(worth.best)
        gain = worth.mean(card) - worth.mean(normal.move)
        if gain < self.least_gain or not worth.is_clearly_better(card, normal.move, 1.5):
            return normal
        gains = {"better-trumps": in_trumps, "better-side-suits": in_side_suits}
        by_suits = {id: Appraisal(cards, tricks) for id, tricks in gains.items()}
        contrast = _contrast(table, card, cards[0], by_suits)
        decision = by_the_book(table, maxims_for(table), [card], contrast)
        if decision.tip:
            return decision
        return Decision.because(card, None, [*what_it_does(table, card), *contrast])


def best_play(table: Reading, budget: int = BUDGET) -> Decision:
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


def _may_be_led(table: Reading, card: AnyCard) -> bool:
    """The lowest of each suit; and for a card worth having, any high one."""
    return card is table.fellows(card)[0] or (is_wanted(table) and table.rank(card) >= HIGH_LEAD)


def _contrast(
    table: Reading, card: AnyCard, usual_card: AnyCard, by_suits: dict[str, Appraisal]
) -> list[Claim]:
    """Where the play-outs show most of the gain over Normal's card, if they show it clearly."""
    id = max(by_suits, key=lambda id: by_suits[id].mean(card) - by_suits[id].mean(usual_card))
    is_clear = by_suits[id].is_clearly_better(card, usual_card)
    return [
        table.claim(id if is_clear else "close-choice", card),
        table.claim("usual", card, usual=usual_card),
    ]
