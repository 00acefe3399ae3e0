"""The computer's reasons, as far as a caller may know them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from whist.games import Hand, Move, Seat, Variant
from whist.tables.actions.playing import aids_allowed, in_one_run
from whist.tables.refusal import Forbidden
from whist.tables.stored_values import Reason
from whist.tables.table import Table


@dataclass(frozen=True, slots=True)
class Explained:
    index: int
    seat: Seat
    move: Move
    tip: str | None
    reason: str
    then: tuple[Move, ...] = ()
    """The further moves that were part of the same choice."""
    engine: str | None = None


def why(table: Table, shown: int | None = None) -> list[Explained]:
    """A page may be behind the table, and must give away nothing that it has yet to show."""
    if table.play is None:
        return []
    hand = table.play.hand
    if not hand.is_over and not aids_allowed(table):
        raise Forbidden("not_allowed", "Here, Why? opens when the hand is over.")
    so_far = hand if shown is None else hand.rewind(shown)
    return explain(table.terms.variant, so_far, table.play.reasons)


def explain(variant: Variant, hand: Hand, reasons: Sequence[Reason | None]) -> list[Explained]:
    """Until the hand is over, each move is as a spectator saw it."""
    steps = [step for step in hand.timeline() if "move" in step]
    explained: list[Explained] = []
    for index, (step, given) in enumerate(zip(steps, reasons, strict=False)):
        if given is None:
            continue
        move = hand.history[index] if hand.is_over else step["move"]
        words = given.worded(variant.phrasebook, in_full=hand.is_over)
        entry = Explained(index, step["seat"], move, given.tip, words, engine=given.engine)
        if explained and _goes_on(explained[-1], entry):
            explained[-1] = replace(explained[-1], then=(*explained[-1].then, move))
        else:
            explained.append(entry)
    return explained


def _goes_on(choice: Explained, entry: Explained) -> bool:
    comes_next = entry.index == choice.index + len(choice.then) + 1
    return comes_next and entry.seat == choice.seat and in_one_run(choice.move, entry.move)
