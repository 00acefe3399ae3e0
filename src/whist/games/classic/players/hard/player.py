"""Hard, and why it played a card. A network has no motives to give, so it says only what is so:
the tip that the card fits, or what really comes of it that would not of the usual card.
"""

from dataclasses import dataclass

from whist.games.classic.players.book.book import by_the_book
from whist.games.classic.players.decision import Decision
from whist.games.classic.players.explaining import (
    no_choice,
    plain,
    purpose,
    rather_than,
    read,
    tipped,
    told,
)
from whist.games.classic.players.hard.choice import Choice
from whist.games.classic.players.hard.contrast import comparison, named
from whist.games.classic.players.reading import claim
from whist.games.classic.players.sure_things import error_in
from whist.games.reasons.tips import Reason
from whist.rules import Card, SeatView


@dataclass(frozen=True, slots=True)
class Hard:
    with_search: bool = True
    """Without it no ending is solved."""
    with_reasons: bool = True
    """Without them it plays the same cards, and says nothing."""

    def choose(self, view: SeatView) -> Decision:
        table = read(view)
        if forced := no_choice(table):
            return told(table, forced)
        choice = Choice.of(table, with_search=self.with_search)
        if not self.with_reasons:
            return Decision(choice.card())
        # Playing two cards out to compare them takes thirty times as long as choosing one.
        return told(table, reason_for(choice, choice.card(), plays_out=False))


def reason_for(
    choice: Choice, card: Card, *, plays_out: bool, other: Card | None = None
) -> Reason[Card]:
    """`other` is the card that its hearer would expect, if that is not the book's."""
    table = choice.table
    if reason := tipped(table, card):
        return reason
    other = other or _usual_card(choice, card)
    if not other:
        return plain(table, card)
    facts = purpose(table, card) or rather_than(table, card, other)
    if error_in(table, card):
        counted = claim("counted", other=named(table.view, other, beside=card))
        return Reason(card, None, [*facts, counted])
    found = comparison(table.view, card, other) if plays_out else []
    return Reason(card, None, [*facts, *found])


def _usual_card(choice: Choice, card: Card) -> Card | None:
    """Normal's card; or, if that is this one, the best of the others."""
    table = choice.table
    cards = (by_the_book(table).move, *choice.impression.candidates)
    return next((other for other in cards if other not in table.equals(card)), None)
