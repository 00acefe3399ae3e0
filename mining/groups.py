"""The second stage: each position's tip and difficulty. It is quick, and follows the tips."""

from collections.abc import Iterator
from math import log2

from whist import Card, SeatView
from whist.bots import advice, runs_of_equals
from whist.bots.arena.baselines import PlainMaxims
from whist.bots.hard.appraisal import appraise
from whist.coach.puzzles.knowledge import telling_tricks
from whist.coach.puzzles.library import mined_positions
from whist.coach.puzzles.outcome import explain
from whist.coach.puzzles.position import Losses, read_losses, write_cards
from whist.coach.puzzles.puzzle import JUDGEMENT

_GRADES = 5


def grouped() -> Iterator[tuple[str, str, str, str]]:
    """A row for each puzzle, the easiest first: its id, group, difficulty and answers."""
    mined = [(position, read_losses(losses)) for position, losses in mined_positions()]
    mined.sort(key=lambda each: (hardness(each[0].view, each[1]), each[0].id))
    for place, (position, losses) in enumerate(mined):
        answers = _answers(position.view, losses)
        tip = explain(position.view, answers[0], to_holder=True).tip
        difficulty = 1 + place * _GRADES // len(mined)
        yield position.id, tip.id if tip else JUDGEMENT, str(difficulty), write_cards(answers)


def hardness(view: SeatView, losses: Losses) -> float:
    """Points for more choices, a narrower margin, a need to remember, and defying the maxims."""
    margin = min(loss for loss in losses.values() if loss)
    maxims_fail = losses[PlainMaxims().choose(view).card] > 0
    choices = len(runs_of_equals(view))
    return log2(choices) + 1 / margin + bool(telling_tricks(view)) + 2 * maxims_fail


def _answers(view: SeatView, losses: Losses) -> list[Card]:
    """First the one of the equals that a tip asks for, or else the one that Hard would play."""
    right = [card for card, loss in losses.items() if not loss]
    usual = [*(each.card for each in advice(view)), *appraise(view).candidates]
    first = next(card for card in usual if card in right)
    return [first, *(card for card in right if card is not first)]
