"""The engine protocol of the family: one JSON object a line in, and one out."""

from typing import Any

from whist.bots import engine as classic
from whist.games.decision import Decision
from whist.games.variant import Variant
from whist.games.view import View
from whist.rules import SeatView


def request_for(variant: Variant, view: View | SeatView) -> dict[str, Any]:
    """The rules, the seat and the timeline say everything. The rest saves an engine work."""
    if isinstance(view, SeatView):
        return classic.request_for(view)
    return {
        "game": variant.name,
        "rules": view.rules.as_json(),
        "seat": view.seat,
        "hand": view.hand,
        "moves": view.moves,
        "trump": view.trump,
        "trick": view.trick.cards,
        "facts": view.facts,
        "timeline": view.timeline,
    }


def decision_in(reply: dict[str, Any]) -> Decision | None:
    move, then = reply.get("move", reply.get("card")), reply.get("then") or []
    if isinstance(move, str) and isinstance(then, list) and all(isinstance(m, str) for m in then):
        return Decision(move, then=tuple(then))
    return None
