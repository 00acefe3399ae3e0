"""Why Hard played a card. A network has no motives to give, so this says only what is so:
the tip that the card fits, or what really comes of it that would not of the usual card.
"""

from whist.bots.claims import claim
from whist.bots.classic.book import by_the_book
from whist.bots.explaining import Reason, tipped
from whist.bots.hard.choice import Choice
from whist.bots.hard.contrast import contrast
from whist.bots.untipped import purpose, what_it_does
from whist.rules import Card


def reason_for(choice: Choice, card: Card, *, plays_out: bool) -> Reason:
    table = choice.table
    if reason := tipped(table, card):
        return reason
    other = _usual_card(choice, card) if plays_out else None
    found = contrast(table.view, card, other) if other else []
    facts = purpose(table, card)
    if found or facts:
        return Reason(card, None, [*(facts or what_it_does(table, card)), *found])
    return Reason(card, None, [*what_it_does(table, card), claim("judgement")])


def _usual_card(choice: Choice, card: Card) -> Card | None:
    """Normal's card; or, if that is this one, the best of the others."""
    table = choice.table
    cards = (by_the_book(table)[0], *choice.appraisal.candidates)
    return next((other for other in cards if other not in table.equals(card)), None)
