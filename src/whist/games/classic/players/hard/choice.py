"""From the network's favourite to the card played: the search, the conventions, and custom."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whist.games.classic.players.book.book import by_the_book
from whist.games.classic.players.explaining import is_tipped
from whist.games.classic.players.hard.conventions import WORTH_BREAKING, Breach, breach
from whist.games.classic.players.hard.impression import Impression, impression_of
from whist.games.classic.players.last_tricks import tricks_to_come
from whist.games.classic.players.reading import ClassicReading
from whist.games.classic.players.sure_things import error_in
from whist.games.classic.players.worlds import Worlds, deal_worlds, held_in
from whist.games.search import Appraisal
from whist.rules import Card, SeatView

SEARCHED_TRICKS = 4
WORLDS = 24
STANDARD_ERRORS = 2.19
"""Double dummy flatters a card that needs a good guess later. One trick in four worlds will do."""
AS_GOOD = 0.01
"""Cards this close, in expected tricks, count as being as good as each other."""

NEARLY_AS_GOOD = 0.06
"""Denied the trump lead that would protect a winner, it cashes it unless that costs this much."""


@dataclass(frozen=True, slots=True)
class Choice:
    """All that goes into choosing Hard's card."""

    table: ClassicReading
    impression: Impression
    ending: Appraisal | None

    @classmethod
    def of(cls, table: ClassicReading, *, with_search: bool) -> "Choice":
        impression = impression_of(table.view)
        return cls(table, impression, search(impression) if with_search else None)

    def card(self) -> Card:
        """A sure thing is passed over only in the ending, where counting shows that it costs."""
        table, candidates = self.table, self.impression.candidates
        sound = [card for card in candidates if not error_in(table, card)]
        best, boldest = self._among(sound or [by_the_book(table).move]), self._best_of(candidates)
        is_tempting = self.ending and self.ending.is_clearly_better(boldest, best, STANDARD_ERRORS)
        if is_tempting and error_in(table, boldest) and counting_shows(table.view, boldest, best):
            return boldest
        return best

    def _among(self, cards: Sequence[Card]) -> Card:
        favourite, kept = self._best_of(cards), self._conventional(cards)
        best = self._best_of(kept) if kept else None
        if not best or self._is_worth_a_breach(favourite, best):
            return favourite
        if breach(self.table, favourite) is Breach.SHORT_TRUMPS:
            best = self._instead_of_a_trump(kept)
        as_good = (card for card in (best, *kept) if self._is_as_good(card, best, AS_GOOD))
        return next((card for card in as_good if is_tipped(self.table, card)), best)

    def tricks(self, card: Card) -> float:
        """The side's expected total: by the search if there was one, else by the network."""
        view = self.table.view
        if self.ending:
            return view.tricks_won[view.seat.side] + self.ending.mean(card)
        return self.impression.tricks[card]

    def _conventional(self, cards: Sequence[Card]) -> list[Card]:
        """For each card in turn, those of its equals that custom allows."""
        table = self.table
        equals = dict.fromkeys(equal for card in cards for equal in table.equals(card)[::-1])
        return [card for card in equals if not breach(table, card) and not error_in(table, card)]

    def _instead_of_a_trump(self, kept: Sequence[Card]) -> Card:
        """The network seldom plays its second thoughts, so their order is less sure than usual."""
        best = max(kept[:3], key=self.tricks)
        usual, tip, _ = by_the_book(self.table)
        is_winner = tip == "cash-a-winner" and usual in kept
        return usual if is_winner and self._is_as_good(usual, best, NEARLY_AS_GOOD) else best

    def _best_of(self, cards: Sequence[Card]) -> Card:
        """The first, unless the search clearly prefers another."""
        return Card(self.ending.choice(cards, STANDARD_ERRORS)) if self.ending else cards[0]

    def _is_worth_a_breach(self, card: Card, kept: Card) -> bool:
        broken = breach(self.table, card)
        if not broken or kept in self.table.equals(card):
            return False
        return self.tricks(card) - self.tricks(kept) >= WORTH_BREAKING[broken]

    def _is_as_good(self, card: Card, best: Card, margin: float) -> bool:
        if card in self.table.equals(best):
            return True
        # A tie in the search is not enough: double dummy never sees an opponent guess wrong.
        if self.ending and self.ending.mean(card) < self.ending.mean(best):
            return False
        return self.impression.tricks[card] >= self.impression.tricks[best] - margin


# The last few tricks, solved double dummy in the layouts that look likely.


def search(impression: Impression) -> Appraisal | None:
    """None while the hand is too young, or if there is nothing to choose between."""
    view = impression.view
    if len(view.hand) > SEARCHED_TRICKS or len(impression.candidates) == 1:
        return None
    return _solved(view, impression.likely_worlds(WORLDS))


def counting_shows(view: SeatView, card: Card, other: Card) -> bool:
    """Whether a card is clearly better with no guess at where the hidden cards are likely to be."""
    solved = _solved(view, deal_worlds(view, WORLDS))
    return solved.is_clearly_better(card, other, STANDARD_ERRORS)


def _solved(view: SeatView, worlds: Worlds) -> Appraisal:
    """For each legal card, the tricks still to come for its side."""
    times = Counter(world.tobytes() for world in worlds)
    solved = [tricks_to_come(held_in(np.frombuffer(it, np.int8)), view.trick) for it in times]
    tricks, repeats = [[*each.values()] for each in solved], np.array([*times.values()])
    return Appraisal([*solved[0]], np.transpose(tricks).repeat(repeats, axis=1), repeats)
