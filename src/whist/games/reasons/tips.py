"""A tip has one test of whether a move fits it, so no tip is ever named in vain."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, Self

from typing_extensions import TypeVar

from whist.games.cards import AnyCard
from whist.games.decision import Decision
from whist.games.moves import Move
from whist.games.reasons.claims import Claim
from whist.games.reasons.reading import Reading

Table = TypeVar("Table")
"""What the player has worked out from its view."""
Chosen = TypeVar("Chosen", bound=Move, default=AnyCard)
Cards = TypeVar("Cards", bound=Reading)
Listed = TypeVar("Listed", bound="Tip[Any, Any]")


@dataclass(frozen=True)
class Tip(Generic[Table, Chosen]):
    id: str
    name: str
    """It is shown during the hand, so it gives away no card."""
    fits: Callable[[Table, Chosen], Sequence[Claim]] = field(repr=False, compare=False)
    """What is true of a legal move that keeps the tip; nothing, of one that does not."""

    def when(self, is_wanted: Callable[[Table, Chosen], object]) -> Self:
        """The same tip, for a player who follows it only sometimes."""

        def fits(table: Table, move: Chosen) -> Sequence[Claim]:
            claims = self.fits(table, move)
            return claims if claims and is_wanted(table, move) else []

        return replace(self, fits=fits)


def tip(
    id: str, name: str
) -> Callable[[Callable[[Table, Chosen], Sequence[Claim]]], Tip[Table, Chosen]]:
    """Makes a tip of its test."""
    return lambda fits: Tip(id, name, fits)


def by_id(*tips: Listed) -> Mapping[str, Listed]:
    """A game's `TIPS`."""
    return MappingProxyType({each.id: each for each in tips})


class Reason(NamedTuple, Generic[Chosen]):
    """A move and what can be said for it, not yet put into words."""

    move: Chosen
    tip: str | None
    claims: Sequence[Claim]

    def in_other_words(self, *claims: Claim) -> "Reason[Chosen]":
        return Reason(self.move, self.tip, claims)

    def decision(self, *more: Claim) -> Decision:
        return Decision.because(self.move, self.tip, [*self.claims, *more])


def fitting(
    table: Table, tips: Iterable[Tip[Table, Chosen]], moves: Sequence[Chosen]
) -> Iterator[Reason[Chosen]]:
    """Tip by tip, each of the moves that fits it."""
    for each in tips:
        for move in moves:
            if claims := each.fits(table, move):
                yield Reason(move, each.id, claims)


def first_fit(
    table: Table, tips: Iterable[Tip[Table, Chosen]], *moves: Chosen
) -> Reason[Chosen] | None:
    return next(fitting(table, tips, moves), None)


def by_the_book(
    table: Cards, tips: Iterable[Tip[Cards]], cards: Sequence[AnyCard], more: Iterable[Claim] = ()
) -> Decision:
    """The first of the cards to fit the first tip that any fits; failing that, the first card.

    `more` is said of whichever card it is, unless there is no choice.
    """
    if forced := table.no_choice(cards[0]):
        return Decision.because(cards[0], None, forced)
    reason = first_fit(table, tips, *cards) or Reason(cards[0], None, table.plainly(cards[0]))
    return reason.decision(*more)
