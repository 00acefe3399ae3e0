"""The computer's reasons, as far as a caller may know them."""

from collections.abc import Sequence
from dataclasses import dataclass

from whist.rules import Card, Hand, Seat
from whist.tables.actions.playing import aids_allowed
from whist.tables.parts import Reason
from whist.tables.refusal import Forbidden
from whist.tables.table import Table


@dataclass(frozen=True, slots=True)
class Explained:
    index: int
    seat: Seat
    card: Card
    tip: str | None
    reason: str


def why(table: Table, shown: int = 52) -> list[Explained]:
    """A page may be behind the table, and must give away nothing that it has yet to show."""
    if table.play is None:
        return []
    hand = table.play.hand
    if not hand.is_over and not aids_allowed(table):
        raise Forbidden("not_allowed", "Here, Why? opens when the hand is over.")
    return explain(hand.rewind(min(shown, len(hand.plays))), table.play.reasons)


def explain(hand: Hand, reasons: Sequence[Reason | None]) -> list[Explained]:
    return [
        Explained(
            index,
            hand.deal.holder(card),
            card,
            given.tip,
            given.detail if hand.is_over else given.reason,
        )
        for index, (card, given) in enumerate(zip(hand.plays, reasons, strict=False))
        if given
    ]
