"""With all cards seen: what perfect play would make of a hand, and what each card cost."""

from whist.coach.verdict import Hindsight
from whist.coach.words import hindsight_sentence
from whist.games.classic.players.solver import NoSolver as NoSolver
from whist.games.classic.players.solver import card_values, double_dummy_trace
from whist.rules import Card, Hand


def double_dummy(hand: Hand) -> list[int]:
    """North-South's total with perfect play, before the first card and after each one."""
    return double_dummy_trace(hand)


def hindsight(before: Hand, card: Card) -> Hindsight:
    """What it costs to play this card now."""
    legal = before.legal_cards
    values = card_values(before) if len(legal) > 1 else {card: 0}
    most = max(values.values())
    cost, best = most - values[card], tuple(each for each in legal if values[each] == most)
    return Hindsight(cost, best, hindsight_sentence(cost, best))
