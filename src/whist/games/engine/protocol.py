"""What a request and a reply hold. Classic Whist keeps its own, shorter ones."""

import json
from functools import cache
from typing import Any

from whist.bots import engine as classic
from whist.bots.engine import MalformedRequest, field_in
from whist.games.decision import Decision, Player
from whist.games.engine.replay import plain, view_after
from whist.games.engine.witness import ImpossibleTimeline
from whist.games.timeline import Step
from whist.games.variant import Variant
from whist.games.view import View
from whist.rules import SeatView

_IN_ANY_ORDER = ("hand", "moves")


def request_for(variant: Variant, view: View | SeatView) -> dict[str, Any]:
    """The rules, the seat and the timeline say everything. The rest saves an engine work."""
    if isinstance(view, SeatView):
        return classic.request_for(view)
    return {
        "game": variant.name,
        "rules": view.rules.as_json(),
        "seat": view.seat,
        **_summary(view),
        "timeline": view.timeline,
    }


def view_in(variant: Variant, request: dict[str, Any]) -> View:
    """The view that a request stands for. A malformed or impossible one raises a `WhistError`."""
    if request.get("game", variant.name) != variant.name:
        raise MalformedRequest(
            f'This engine plays {variant.title}: "game" must be "{variant.name}".'
        )
    rules = variant.rules_type().changed(
        field_in({"rules": {}} | request, "rules", dict, "an object")
    )
    seat = field_in(request, "seat", str, "a seat")
    if seat not in rules.seats:
        raise MalformedRequest(f'"seat" must be one of {", ".join(rules.seats)}.')
    view = view_after(variant, rules, seat, _timeline_in(variant, request))
    _check_summary(request, view)
    return view


def answer(variant: Variant, player: Player, request: dict[str, Any]) -> dict[str, Any]:
    view = view_in(variant, request)
    view.check_turn()
    decision = player.choose(view)
    return {name: getattr(decision, name) for name in ("move", "then", "tip", "reason", "detail")}


def decision_in(reply: dict[str, Any]) -> Decision | None:
    move, then = reply.get("move", reply.get("card")), reply.get("then") or []
    if isinstance(move, str) and isinstance(then, list) and all(isinstance(m, str) for m in then):
        return Decision(move, then=tuple(then))
    return None


def _summary(view: View) -> dict[str, Any]:
    return {
        "hand": view.hand,
        "moves": view.moves,
        "trump": view.trump,
        "trick": view.trick.cards,
        "facts": view.facts,
    }


def _check_summary(request: dict[str, Any], view: View) -> None:
    for name, right in plain(_summary(view)).items():
        sent = request.get(name, right)
        if name in _IN_ANY_ORDER and isinstance(sent, list):
            sent, right = sorted(sent, key=str), sorted(right)
        if sent != right:
            raise ImpossibleTimeline(f'By the timeline, "{name}" should be {json.dumps(right)}.')


def _timeline_in(variant: Variant, request: dict[str, Any]) -> list[Step]:
    timeline = field_in(request, "timeline", list, "a list of steps")
    steps = [_checked(Step, step, f"Step {index}") for index, step in enumerate(timeline)]
    for index, step in enumerate(steps):
        _checked(variant.facts_type or dict, step.get("facts", {}), f"A fact of step {index}")
    return steps


def _checked(kind: type, value: object, place: str) -> Any:
    from pydantic import ValidationError

    try:
        return _adapter(kind).validate_python(value)
    except ValidationError as error:
        problem = error.errors()[0]
        field = f' in "{problem["loc"][0]}"' if problem["loc"] else ""
        # A list of the whole pack would bury the point.
        cause = "That is not a card" if "'SA'" in problem["msg"] else problem["msg"]
        raise MalformedRequest(f"{place} of the timeline is not right{field}. {cause}.") from None


@cache
def _adapter(kind: type) -> Any:
    from pydantic import TypeAdapter  # Slow to load, and a match that only asks needs none of it.

    return TypeAdapter(kind)
