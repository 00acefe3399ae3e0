"""Why Hard played a card. A network has no motives to give, so this says only what is so:
the tip that the card fits, what was known, and what was worked out.
"""

from collections.abc import Iterator

from whist.bots.classic.suggestion import holding
from whist.bots.decision import Decision
from whist.bots.hard.choice import Choice, are_equals
from whist.bots.hard.ending import WORLDS
from whist.rules import Card, SeatView

_WORTH_SAYING = 0.05


def explain(choice: Choice, *, to_holder: bool = False) -> Decision:
    view, card = choice.appraisal.view, choice.card
    advice = choice.advice_for(card)
    tip = advice.tip if advice else None
    if tip is None:
        verdict = "A matter of judgement: no classic tip covers this card."
    elif card is choice.favourite:
        verdict = f"Judged best, and it fits the tip “{tip.name}”."
    else:
        verdict = f"As good as any, and the usual card by the tip “{tip.name}”."
    reason = " ".join((verdict, *_known(view, card), *_searched(choice)))
    holder = "You hold" if to_holder else f"{view.seat.label} held"
    held = f"{holder} {holding(view.hand, card.suit)} in {card.suit.label}."
    return Decision(card, tip, reason, " ".join((reason, *_compared(choice), held)))


def _known(view: SeatView, card: Card) -> Iterator[str]:
    """What the whole table has seen that bears on this trick."""
    suit = view.trick.suit_led or card.suit
    still_to_play = [view.seat.clockwise(n) for n in range(1, 4 - len(view.trick.cards))]
    for seat in still_to_play:
        out_of = [s.label for s in dict.fromkeys((suit, view.trump)) if s and s in view.voids(seat)]
        if out_of:
            yield f"{seat.label} had shown out of {' and '.join(out_of)}."
    if view.trick.cards and view.trick.winner is view.seat.partner:
        yield "Partner was winning the trick."


def _searched(choice: Choice) -> Iterator[str]:
    if choice.ending:
        times = choice.ending.times_best(choice.card)
        yield f"It was best, or equal best, in {times} of {WORLDS} layouts that fit the play."


def _compared(choice: Choice) -> Iterator[str]:
    """The card against the best of the really different ones. This names a hidden card."""
    view, card = choice.appraisal.view, choice.card
    others = [other for other in choice.appraisal.candidates if not are_equals(view, card, other)]
    if not others:
        if all(are_equals(view, card, other) for other in view.legal_cards):
            yield "The cards that could be played were all equals."
        else:
            yield "Good manners ruled out any different card."
        return
    rival = max(others, key=choice.tricks)
    gain = choice.tricks(card) - choice.tricks(rival)
    if gain >= _WORTH_SAYING:
        yield f"It was reckoned {gain:.1f} tricks better than the {rival.label}, on average."
    elif gain > -_WORTH_SAYING:
        yield f"The {rival.label} was reckoned about as good."
    else:
        yield f"It was a close call: by one reckoning the {rival.label} was better."
