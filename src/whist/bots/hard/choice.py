"""From the network's favourite to the card played: the search may overrule it, and then custom."""

from dataclasses import dataclass

from whist.bots.classic import advice
from whist.bots.decision import Decision
from whist.bots.hard.appraisal import Appraisal, appraise
from whist.bots.hard.ending import Ending, search
from whist.rules import Card, SeatView

AS_GOOD = 0.01
"""Cards this close, in expected tricks, count as being as good as each other."""


@dataclass(frozen=True, slots=True)
class Choice:
    """Hard's card, and all that went into choosing it."""

    card: Card
    favourite: Card
    """The card that it would have played with no regard for custom."""
    tipped: tuple[Decision, ...]
    """The cards that a tip explains, the most usual first."""
    appraisal: Appraisal
    ending: Ending | None

    def tricks(self, card: Card) -> float:
        """The side's expected total: by the search if there was one, else by the network."""
        view = self.appraisal.view
        if self.ending:
            return view.tricks_won[view.seat.side] + self.ending.mean(card)
        return self.appraisal.tricks[card]

    def advice_for(self, card: Card) -> Decision | None:
        return next((tipped for tipped in self.tipped if tipped.card is card), None)


def weigh(view: SeatView, *, with_search: bool, to_holder: bool = False) -> Choice:
    appraisal = appraise(view)
    ending = search(appraisal) if with_search else None
    favourite = appraisal.candidates[0]
    if ending:
        rival = max(appraisal.candidates, key=ending.mean)
        favourite = rival if ending.is_clearly_better(rival, favourite) else favourite
    tipped = advice(view, to_holder=to_holder)
    card = _customary(favourite, [tip.card for tip in tipped], appraisal, ending)
    return Choice(card, favourite, tipped, appraisal, ending)


def _customary(
    favourite: Card, tipped: list[Card], appraisal: Appraisal, ending: Ending | None
) -> Card:
    """The most usual card among those that are as good as the favourite."""

    def is_as_good(card: Card) -> bool:
        if are_equals(appraisal.view, card, favourite):
            return True
        # A tie in the search is not enough: double dummy never sees an opponent guess wrong.
        if ending and ending.mean(card) < ending.mean(favourite):
            return False
        return appraisal.tricks[card] >= appraisal.tricks[favourite] - AS_GOOD

    if favourite in tipped:
        return favourite
    polite = (card for card in tipped if card not in appraisal.rude)
    return next(filter(is_as_good, polite), favourite)


def are_equals(view: SeatView, card: Card, other: Card) -> bool:
    """Whether two cards are of one suit, with no card between them that is out or on the table."""
    low, high = sorted((card.ordinal, other.ordinal))
    rivals = (*view.unseen, *view.trick.cards)
    return card.suit is other.suit and not any(low < rival.ordinal < high for rival in rivals)
