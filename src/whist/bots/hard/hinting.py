"""Hard's advice to a person: the best of the cards that a tip explains."""

from whist.bots.decision import Decision
from whist.bots.hard.choice import weigh
from whist.bots.hard.reasons import explain
from whist.rules import SeatView

CLEARLY_BETTER = 0.1
"""In expected tricks."""


def advise(view: SeatView, *, with_search: bool) -> tuple[Decision, Decision | None]:
    """The tip to follow, and Hard's own card if that is another and clearly better."""
    choice = weigh(view, with_search=with_search, to_holder=True)
    if advice := choice.advice_for(choice.card):
        return advice, None
    polite = [advice for advice in choice.tipped if advice.card not in choice.appraisal.rude]
    advice = max(polite or choice.tipped, key=lambda advice: choice.tricks(advice.card))
    is_clear = choice.tricks(choice.card) - choice.tricks(advice.card) >= CLEARLY_BETTER
    return advice, explain(choice, to_holder=True) if is_clear else None
