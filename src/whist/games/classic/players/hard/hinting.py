"""Advice to a person: Hard's card, or one as good that a tip explains, put on trial."""

from collections.abc import Sequence

from whist.games.classic.hand import view_of
from whist.games.classic.players.book.book import by_the_book
from whist.games.classic.players.decision import Decision
from whist.games.classic.players.evaluator import EVALUATOR, rivals_of
from whist.games.classic.players.explaining import (
    by_a_tip,
    is_tipped,
    no_choice,
    read,
    told,
    unless_forced,
)
from whist.games.classic.players.hard.choice import Choice
from whist.games.classic.players.hard.conventions import breach
from whist.games.classic.players.hard.player import reason_for
from whist.games.classic.players.reading import ClassicReading
from whist.games.classic.players.tips import fits
from whist.games.reasons.claims import HOLDER
from whist.games.search import Gain
from whist.games.tutor import Advised
from whist.rules import Card, SeatView

CLEARLY_BETTER = 0.05
"""In expected tricks."""

_TRIED_TRICKS = 9
"""Earlier in the hand a trial takes long, and seldom finds a better card."""


def advise(view: SeatView, *, with_search: bool) -> tuple[Decision, Decision | None]:
    """The tip to follow, and another card if that is clearly better."""
    table = read(view)
    if no_choice(table):
        return told(table, unless_forced(table, by_the_book(table)), HOLDER), None
    choice = Choice.of(table, with_search=with_search)
    named = Card(after_trial(choice).move) if with_search else first_thought(choice)
    card = named if any(fits(table, named)) else _best_with_a_tip(choice)
    reason = by_a_tip(table, card)
    assert reason
    advice = told(table, reason, HOLDER)
    if named is card:
        return advice, None
    return advice, told(table, reason_for(choice, named, plays_out=with_search, other=card), HOLDER)


def first_thought(choice: Choice) -> Card:
    """Hard's own card, if a tip explains it or it is clearly better than any that a tip does."""
    own = choice.card()
    if any(fits(choice.table, own)):
        return own
    card = _best_with_a_tip(choice)
    is_better = choice.tricks(own) - choice.tricks(card) >= CLEARLY_BETTER
    return own if is_better and card not in choice.table.equals(own) else card


def after_trial(choice: Choice) -> Advised:
    """The first thought, unless playing it out beside its rivals shows it to be a slip."""
    table, card = choice.table, first_thought(choice)
    is_tried = len(table.view.hand) <= _TRIED_TRICKS
    rivals = rivals_of(table, choice.impression, card) if is_tried else []
    if not rivals:
        return Advised(card)
    gains = EVALUATOR.trial(view_of(table.view), card, rivals)
    if gains[0].shows(EVALUATOR.slip):
        return Advised(_most_teachable(table, gains))
    return Advised(card, gains[0])


def _best_with_a_tip(choice: Choice) -> Card:
    table, rude = choice.table, choice.impression.rude
    cards = [card for card in table.view.legal_cards if any(fits(table, card))]
    return max(
        cards, key=lambda card: (card not in rude, not breach(table, card), choice.tricks(card))
    )


def _most_teachable(table: ClassicReading, gains: Sequence[Gain]) -> Card:
    """The best card, or one that a tip explains if the sample cannot tell the two apart."""
    best = gains[0]
    better = (it for it in gains if it.shows(EVALUATOR.slip))
    as_good = [Card(it.move) for it in better if best.mean - it.mean <= it.stderr]
    return next((card for card in as_good if is_tipped(table, card)), Card(best.move))
