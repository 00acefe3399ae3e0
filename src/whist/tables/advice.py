"""The JSON of Hint and Why?"""

from typing import NotRequired, cast

from typing_extensions import TypedDict

from whist import games
from whist.games import AnyCard, Move, Seat, Variant
from whist.games.cards import card_of
from whist.tables.table import Table
from whist.tables.why import Explained, why


class ReasonedMove(TypedDict):
    move: Move
    card: AnyCard | None
    """The card that the move plays to a trick."""
    reason: str


class TippedMove(ReasonedMove):
    then: list[Move]
    tip: str | None
    tip_name: str | None


class Hint(TippedMove):
    best: ReasonedMove | None


class Reason(TippedMove):
    index: int
    seat: Seat
    engine: NotRequired[str]
    """The outside engine that gave the reason, which nobody has checked."""


class Reasons(TypedDict):
    reasons: list[Reason]


def hint_shown(hint: games.Hint, variant: Variant) -> Hint:
    decision, best = hint
    return {
        **_tipped(decision, decision.advice, variant),
        "best": _reasoned(best.move, best.advice) if best else None,
    }


def reasons_shown(table: Table, shown: int | None) -> Reasons:
    return {"reasons": [reason_shown(it, table.terms.variant) for it in why(table, shown)]}


def reason_shown(it: Explained, variant: Variant) -> Reason:
    shown = {**_tipped(it, it.reason, variant), "index": it.index, "seat": it.seat}
    return cast(Reason, {**shown, "engine": it.engine} if it.engine else shown)


def _tipped(choice: games.Decision | Explained, reason: str, variant: Variant) -> TippedMove:
    return {
        **_reasoned(choice.move, reason),
        "then": list(choice.then),
        "tip": choice.tip,
        "tip_name": variant.tips.get(choice.tip or ""),
    }


def _reasoned(move: Move, reason: str) -> ReasonedMove:
    return {"move": move, "card": card_of(move), "reason": reason}
