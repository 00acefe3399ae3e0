"""Where classic Whist can do better than the plain recipe: it has a solver, and more tips."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

import numpy as np

from mining.recipe import Losses, Recipe
from whist import Card, Rank, SeatView
from whist.bots import advice
from whist.games import Decision, Hand, Move, View
from whist.games.classic import view as classic
from whist.games.classic.players.hard.impression import impression_of
from whist.games.classic.players.solver import tricks_to_come
from whist.games.classic.players.worlds import deal_worlds, held_in, seed_of
from whist.games.reasons.reading import Reading
from whist.games.seats import seat_label, side_of
from whist.games.tutor import Tutor

_NO_TRUMP_EVERY = 10
_SOLVED = 24

_NEVER_THE_POINT = {"blue-peter", "lowest-of-equals", "lead-what-is-left"}
"""Tips that win no trick by themselves."""
_PLANS = {
    "longest-suit",
    "stay-with-your-suit",
    "through-strength",
    "trumps-from-four",
    "up-to-weakness",
    "wait-with-a-tenace",
}
"""Tips that look several tricks ahead, and so are not the point of an ending."""
_ENDING = 4


class ClassicRecipe(Recipe):
    def start(self, number: int, score: Sequence[int] = ()) -> Hand:
        hand = super().start(number, score)
        no_trump = replace(hand.deal, trump=None, turned=None)
        return hand if number % _NO_TRUMP_EVERY else hand.start(hand.rules, no_trump)

    def lessons(self, view: View) -> list[Decision]:
        offered = advice(_seen(view), to_holder=True)
        return [Decision(it.card, it.tip.id, advice=it.detail) for it in offered if it.tip]

    def favourite(self, view: View) -> Move:
        return impression_of(_seen(view)).candidates[0]

    def glance(self, view: View, moves: Sequence[Move]) -> Losses:
        expected = impression_of(_seen(view)).tricks
        return {move: expected[Card(move)] for move in moves}

    def is_borne_out(self, view: View, right: Sequence[Move], wrong: Sequence[Move]) -> bool:
        """By the solver, in evenly drawn worlds, with half the margin.

        This drops the cards that are right only beside a partner with Hard's habits.
        """
        seen = _seen(view)
        worlds = deal_worlds(seen, _SOLVED, seed_of(seen) + 2)
        solved = [tricks_to_come(held_in(world), seen.trick) for world in worlds]
        mean = {it: np.mean([values[Card(it)] for values in solved]) for it in (*right, *wrong)}
        return all(mean[right[0]] - mean[card] >= self.wide / 2 for card in wrong)

    def beside_the_point(self, view: View, answer: Move) -> set[str]:
        plans = _PLANS if len(view.hand) <= _ENDING else set()
        weakest = set() if _is_from_a_weak_suit(_seen(view), Card(answer)) else {"discard-weakest"}
        return _NEVER_THE_POINT | plans | weakest

    def as_good(self, view: View, answer: Move) -> Sequence[Move]:
        """The classic tips say which of several cards to play, since it tells partner something."""
        return []

    def can_contrast(self, tutor: Tutor[Any], answer: Move) -> bool:
        return True

    def flaw(self, view: View, move: Move, answer: Move) -> str | None:
        table, card, better = Reading(view), Card(move), Card(answer)
        if not (table.ahead and table.best):
            return None if card.suit is better.suit else _flaw_of_lead(_seen(view), card)
        if card in table.winners:
            return None
        if better in table.winners and side_of(table.ahead) != side_of(view.seat):
            return f"Your card leaves {seat_label(table.ahead)}'s {table.best.label} winning."
        top, *_ = view.ranking.best_first(card.suit, (*view.hand, *view.trick.cards, *table.out))
        return f"You gave up the best {card.suit.singular} left." if card is top else None


def _seen(view: View) -> SeatView:
    return cast(classic.View, view).seat_view


def _is_from_a_weak_suit(view: SeatView, card: Card) -> bool:
    """Whether another side suit is held, and this one has no honour."""
    has_another = any(other.suit not in (card.suit, view.trump) for other in view.hand)
    return has_another and max(it.rank for it in view.hand if it.suit is card.suit) < Rank.JACK


def _flaw_of_lead(view: SeatView, card: Card) -> str | None:
    trumps = [it for it in view.unseen if it.suit is view.trump and card.suit is not view.trump]
    for seat in (view.seat.left, view.seat.right):
        may_hold = any(it is not view.turned or seat is view.dealer for it in trumps)
        if may_hold and card.suit in view.voids(seat) and view.trump not in view.voids(seat):
            return f"{seat.label} has no {card.suit.label}, and may ruff your card."
    return None
