"""The computer's moves."""

from whist.games import Decision, Hand, Seat
from whist.tables.events import Event, apply
from whist.tables.events.cards import Moved
from whist.tables.stored_values import Reason
from whist.tables.table import Play, Table


def played_out(table: Table, play: Play, seat: Seat) -> list[Event]:
    """The sure move of a person who has asked for the rest to be played out, if this is one."""
    move = play.hand.sure_move() if play.playing_out and table.room.owner(seat) else None
    return [Moved(move)] if move else []


def moves_of(decision: Decision, engine: str | None = None) -> list[Event]:
    if decision.claims:
        reason = Reason(decision.tip, claims=tuple([it.stored() for it in decision.claims]))
    else:
        reason = Reason(decision.tip, decision.reason, decision.detail, engine)
    return [Moved(move, reason) for move in (decision.move, *decision.then)]


def if_still_due(hand: Hand, moves: list[Event], table: Table) -> tuple[Table, list[Event]]:
    """While the computer thought, a move may have been taken back, or made somewhere else."""
    now = table.play.hand if table.play else None
    if table.computer_turn and now and (now.deal, now.history) == (hand.deal, hand.history):
        return apply(table, moves), moves
    return table, []
