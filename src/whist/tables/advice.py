"""Hint and Why?: the computer's reasons, as far as a caller may know them."""

from collections.abc import Sequence
from typing import NotRequired, cast

from typing_extensions import TypedDict

from whist import games
from whist.games import AnyCard, Hand, Move, Seat, Variant
from whist.games.cards import card_of
from whist.tables import stored_values
from whist.tables.actions.playing import aids_allowed, in_one_run
from whist.tables.refusal import Forbidden
from whist.tables.table import Table


class ReasonedMove(TypedDict):
    move: Move
    card: AnyCard | None
    """The card that the move plays to a trick."""
    reason: str


class TippedMove(ReasonedMove):
    then: list[Move]
    """The further moves that are part of the same choice."""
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
        **_tipped(decision.move, decision.advice, decision.tip, variant),
        "then": list(decision.then),
        "best": _reasoned(best.move, best.advice) if best else None,
    }


def why(table: Table, shown: int | None = None) -> Reasons:
    """A page may be behind the table, and must give away nothing that it has yet to show."""
    if table.play is None:
        return {"reasons": []}
    hand = table.play.hand
    if not hand.is_over and not aids_allowed(table):
        raise Forbidden("not_allowed", "Here, Why? opens when the hand is over.")
    so_far = hand if shown is None else hand.rewind(shown)
    return {"reasons": explain(table.terms.variant, so_far, table.play.reasons)}


def explain(
    variant: Variant, hand: Hand, reasons: Sequence[stored_values.Reason | None]
) -> list[Reason]:
    """Until the hand is over, each move is as a spectator saw it."""
    steps = [step for step in hand.timeline() if "move" in step]
    explained: list[Reason] = []
    for index, (step, given) in enumerate(zip(steps, reasons, strict=False)):
        if given is None:
            continue
        seat, move = step["seat"], hand.history[index] if hand.is_over else step["move"]
        if explained and _goes_on(explained[-1], index, seat, move):
            explained[-1]["then"].append(move)
            continue
        words = given.worded(variant.phrasebook, in_full=hand.is_over)
        shown = {**_tipped(move, words, given.tip, variant), "index": index, "seat": seat}
        explained.append(cast(Reason, {**shown, "engine": given.engine} if given.engine else shown))
    return explained


def _goes_on(choice: Reason, index: int, seat: Seat, move: Move) -> bool:
    comes_next = index == choice["index"] + len(choice["then"]) + 1
    return comes_next and seat == choice["seat"] and in_one_run(choice["move"], move)


def _tipped(move: Move, reason: str, tip: str | None, variant: Variant) -> TippedMove:
    tip_name = variant.tips.get(tip or "")
    return {**_reasoned(move, reason), "then": [], "tip": tip, "tip_name": tip_name}


def _reasoned(move: Move, reason: str) -> ReasonedMove:
    return {"move": move, "card": card_of(move), "reason": reason}
