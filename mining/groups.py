"""The second stage: each position's tip and difficulty. It is quick, and follows the tips."""

from collections.abc import Iterator
from math import log2

from mining.lessons import first_lessons, is_from_a_weak_suit
from whist import Card, SeatView
from whist.bots import advice, runs_of_equals
from whist.coach.puzzles.knowledge import telling_tricks
from whist.coach.puzzles.library import mined_positions
from whist.coach.puzzles.position import Losses, read_losses, write_cards
from whist.coach.puzzles.puzzle import JUDGEMENT, least_loser
from whist.games.classic.players.baselines import PlainMaxims
from whist.games.classic.players.hard.contrast import contrast
from whist.games.classic.players.hard.impression import impression_of

_GRADES = 5

_NEVER_THE_POINT = {"blue-peter", "lowest-of-equals", "lead-what-is-left"}
"""Tips that win no trick by themselves. A puzzle's answer fits one only by chance."""
_PLANS = {
    "longest-suit",
    "stay-with-your-suit",
    "through-strength",
    "trumps-from-four",
    "up-to-weakness",
    "wait-with-a-tenace",
}
"""Tips that look several tricks ahead, and so are not the point of an ending either."""
_ENDING = 4


def grouped() -> Iterator[tuple[str, ...]]:
    """A row for each puzzle, the easiest first: id, group, difficulty, answers and its gain."""
    mined = [(position, read_losses(losses)) for position, losses in mined_positions()]
    mined.sort(key=lambda each: (hardness(each[0].view, each[1]), each[0].id))
    lessons = first_lessons(mined)
    mined = [*lessons, *(each for each in mined if each not in lessons)]
    for place, (position, losses) in enumerate(mined):
        view, right = position.view, [card for card, loss in losses.items() if not loss]
        answer, group = telling_tip(view, right)
        answers = write_cards([answer, *(card for card in right if card is not answer)])
        is_evident = view.trick.cards and group != JUDGEMENT
        gain = "" if is_evident else _source_of_gain(view, answer, losses)
        yield position.id, group, str(1 + place * _GRADES // len(mined)), answers, gain


def hardness(view: SeatView, losses: Losses) -> float:
    """Points for more choices, a narrower margin, remembering, no trump, and defying the maxims."""
    margin = min(loss for loss in losses.values() if loss)
    maxims_fail = losses[PlainMaxims().choose(view).card] > 0
    choices = len(runs_of_equals(view))
    unusual = bool(telling_tricks(view)) + (view.trump is None)
    return log2(choices) + 1 / margin + unusual + 2 * maxims_fail


def telling_tip(view: SeatView, right: list[Card]) -> tuple[Card, str]:
    """The first tip that fits a right card and no wrong one, with that card."""
    fitting = [(each.card, each.tip.id) for each in advice(view) if each.tip]
    useless = _NEVER_THE_POINT | {tip for card, tip in fitting if card not in right}
    if len(view.hand) <= _ENDING:
        useless |= _PLANS
    if not is_from_a_weak_suit(view, right[0]):
        useless.add("discard-weakest")
    if telling := [(card, tip) for card, tip in fitting if tip not in useless]:
        return telling[0]
    return next(card for card in impression_of(view).candidates if card in right), JUDGEMENT


def _source_of_gain(view: SeatView, answer: Card, losses: Losses) -> str:
    """Where the answer's extra tricks come from, as a claim's id and its suit, if that is clear."""
    rival = least_loser({card: loss for card, loss in losses.items() if loss})
    return "".join(f"{it.id}:{it.about.get('suit', '')}" for it in contrast(view, answer, rival))
