"""Teaching classic Whist: by Hint's card, the book's plain errors, and its tips."""

from collections.abc import Collection
from functools import cached_property

from whist.games import tutor
from whist.games.classic.players.book.book import plain_card
from whist.games.classic.players.explaining import (
    by_a_tip,
    purpose,
    rather_than,
    tipped,
    unless_forced,
)
from whist.games.classic.players.hard.choice import Choice
from whist.games.classic.players.hard.contrast import contrast
from whist.games.classic.players.hard.hinting import after_trial, first_thought
from whist.games.classic.players.reading import ClassicReading
from whist.games.classic.players.sure_things import error_in
from whist.games.classic.players.tips import LAST_RESORT, fits
from whist.games.classic.view import View
from whist.games.decision import Decision
from whist.games.moves import Move
from whist.games.reasons.claims import HOLDER
from whist.games.reasons.tips import Reason
from whist.games.tutor import Advised
from whist.rules import Card

_NEVER_MISSED = ("lowest-of-equals", "blue-peter", LAST_RESORT)
"""These choose between cards that take the same tricks, so they cannot explain a loss."""


class Tutor(tutor.Tutor[View]):
    @cached_property
    def _table(self) -> ClassicReading:
        return ClassicReading(self.view.seat_view)

    def advised(self) -> Advised:
        return after_trial(Choice.of(self._table, with_search=True))

    def also_hinted(self) -> Collection[Move]:
        return [first_thought(Choice.of(self._table, with_search=False))]

    def error_in(self, move: Move) -> str | None:
        error = error_in(self._table, Card(move))
        return error.said(HOLDER) if error else None

    def remedy(self, error: Move, advised: Move) -> Decision:
        """Hint's card, if a tip that could have been missed explains it. Otherwise the book's."""
        reason = by_a_tip(self._table, Card(advised))
        if reason is None or reason.tip in _NEVER_MISSED:
            reason = unless_forced(self._table, plain_card(self._table))
        return reason.decision()

    def missed(self, move: Move, better: Move) -> Decision:
        played, instead = Card(move), Card(better)
        reason = _missed(self._table, played, instead)
        return reason.decision(*contrast(self._table.view, instead, played))

    def merit(self, move: Move) -> Decision | None:
        reason = tipped(self._table, Card(move))
        return reason.decision() if reason else None


def _missed(table: ClassicReading, card: Card, better: Card) -> Reason[Card]:
    """A tip that fits the card played too is not the one that was missed."""
    not_missed = {*_NEVER_MISSED, *(it.tip for it in fits(table, card))}
    for reason in (by_a_tip(table, better), *fits(table, better)):
        if reason and reason.tip not in not_missed:
            return reason
    shared = purpose(table, card)
    own = [each for each in purpose(table, better) if each not in shared]
    return Reason(better, None, own or rather_than(table, better, card))
