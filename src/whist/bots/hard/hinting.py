"""Hard's advice to a person: its own card, or one as good that a tip explains."""

from whist.bots.claims import HOLDER
from whist.bots.classic.book import by_the_book
from whist.bots.classic.fits import fits
from whist.bots.decision import Decision
from whist.bots.explaining import by_tip, no_choice, read
from whist.bots.hard.choice import Choice
from whist.bots.hard.conventions import breach
from whist.bots.hard.reasons import reason_for
from whist.rules import Card, SeatView

CLEARLY_BETTER = 0.05
"""In expected tricks."""


def advise(view: SeatView, *, with_search: bool) -> tuple[Decision, Decision | None]:
    """The tip to follow, and Hard's own card if that is another and clearly better."""
    table = read(view)
    if no_choice(table):
        return by_tip(table, *by_the_book(table)).told(table, HOLDER), None
    choice = Choice.of(table, with_search=with_search)
    own = choice.card()
    card = own if any(fits(table, own)) else _best_with_a_tip(choice)
    tip, _ = next(fits(table, card))
    advice = by_tip(table, card, tip).told(table, HOLDER)
    if choice.tricks(own) - choice.tricks(card) < CLEARLY_BETTER:
        return advice, None
    return advice, reason_for(choice, own, plays_out=with_search).told(table, HOLDER)


def _best_with_a_tip(choice: Choice) -> Card:
    table, rude = choice.table, choice.appraisal.rude
    cards = [card for card in table.view.legal_cards if any(fits(table, card))]
    return max(
        cards, key=lambda card: (card not in rude, not breach(table, card), choice.tricks(card))
    )
