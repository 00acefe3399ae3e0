"""Asking an engine for a move, and trusting nothing in its answer."""

from dataclasses import replace
from typing import Any

from whist.bots.arena.outside import EngineExited, EngineProcess, EngineSilent, PlayerFailed
from whist.games import Decision, Hand, Move, Seat, Variant
from whist.games.engine.protocol import decision_in, request_for
from whist.games.moves import parse_move
from whist.rules import WhistError
from whist.tables.engines import Fault

LONGEST_REASON = 300


class IllegalAnswer(PlayerFailed):
    """It named a move that the rules do not allow."""


def ask(process: EngineProcess, variant: Variant, hand: Hand, seat: Seat) -> Decision:
    """A legal decision, or else `PlayerFailed`. It blocks until the engine has answered."""
    view: Any = hand.view(seat)
    decision = process.ask(request_for(variant, view), _reasoned_decision, "move")
    moves: list[Move] = []
    for text in (decision.move, *decision.then):
        try:
            if hand.turn != seat:
                raise WhistError("Its turn was over.")
            moves.append(parse_move(text))
            hand = hand.play(moves[-1])
        except WhistError as error:
            process.check_in_step()
            deed = f"made an illegal move, {text!r:.40}, in seat {seat}"
            raise IllegalAnswer(f"{process} {deed}: {_plain(str(error))}") from None
    return replace(decision, move=moves[0], then=tuple(moves[1:]))


def fault_of(failure: PlayerFailed) -> Fault:
    """All that a table is told, since the failure's own words hold the command."""
    faults = {EngineSilent: Fault.SILENT, EngineExited: Fault.EXITED, IllegalAnswer: Fault.ILLEGAL}
    return faults.get(type(failure), Fault.GARBLED)


def _reasoned_decision(reply: dict[str, Any]) -> Decision | None:
    """Its `tip` is left out: a tip's name would say that the tip's test had been passed."""
    decision, reason = decision_in(reply), _plain(reply.get("reason"))
    detail = _plain(reply.get("detail")) or reason
    return decision and replace(decision, reason=reason, detail=detail)


def _plain(words: object) -> str:
    if not isinstance(words, str):
        return ""
    text = " ".join("".join(it if it.isprintable() else " " for it in words).split())
    return text if len(text) <= LONGEST_REASON else f"{text[: LONGEST_REASON - 1]}…"
