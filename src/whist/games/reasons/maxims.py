"""A game's maxims. Each has one test of whether a card fits it, so no tip is ever named in vain."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from whist.games.cards import AnyCard
from whist.games.decision import Decision
from whist.games.reasons.claims import Claim
from whist.games.reasons.reading import Reading

Table = TypeVar("Table", bound=Reading)


@dataclass(frozen=True)
class Maxim(Generic[Table]):
    id: str
    name: str
    fits: Callable[[Table, AnyCard], Sequence[Claim]]
    """What is true of a card that keeps the maxim; nothing, of one that does not."""


def by_the_book(
    table: Table,
    maxims: Sequence[Maxim[Table]],
    cards: Sequence[AnyCard],
    more: Iterable[Claim] = (),
) -> Decision:
    """The first of the cards to fit the first maxim that any fits; failing that, the first card.

    `more` is said of whichever card it is, unless there is no choice.
    """
    if forced := table.no_choice(cards[0]):
        return Decision.because(cards[0], None, forced)
    for maxim in maxims:
        for card in cards:
            if claims := maxim.fits(table, card):
                return Decision.because(card, maxim.id, [*claims, *more])
    return Decision.because(cards[0], None, [*table.plainly(cards[0]), *more])
