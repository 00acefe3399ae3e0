"""The engine protocol: one JSON object a line in, and one out."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import IO, Any

from whist.games.cards import card_of
from whist.games.decision import Decision, Player
from whist.games.engine.replay import ImpossibleTimeline, plain, view_after
from whist.games.standing import checked_standing
from whist.games.timeline import Step
from whist.games.variant import Variant
from whist.games.view import View
from whist.rules import WhistError

MAX_LINE = 65536
"""Bytes. The longest request of any game has under 16,000."""
LONGEST_REASON = 300

_IN_ANY_ORDER = ("hand", "moves")

Request = dict[str, Any]


class MalformedRequest(WhistError):
    """A line that is not a request."""


def request_for(variant: Variant, view: View) -> Request:
    """The rules, the seat and the timeline say everything. The rest saves an engine work."""
    cards = {"dealer": view.dealer, "turned": view.turned, "plays": view.played}
    return {
        "game": variant.name,
        "rules": view.rules.as_json(),
        "seat": view.seat,
        "standing": view.standing,
        **_summary(view),
        **(cards if variant.view_from_cards else {}),
        "timeline": view.timeline,
    }


def view_in(variant: Variant, request: Request) -> View:
    """The view that a request stands for. A malformed or impossible one raises a `WhistError`."""
    if request.get("game", variant.name) != variant.name:
        raise MalformedRequest(
            f'This engine plays {variant.title}: "game" must be "{variant.name}".'
        )
    rules = variant.rules_type().changed(
        _field({"rules": {}} | request, "rules", dict, "an object")
    )
    seat = _field(request, "seat", str, "a seat")
    if seat not in rules.seats:
        raise MalformedRequest(
            f'That is not a seat: "seat" must be one of {", ".join(rules.seats)}.'
        )
    standing = checked_standing(request.get("standing"), rules)
    # A view is made from the cards alone many times faster than from its timeline.
    if variant.view_from_cards and ("plays" in request or "timeline" not in request):
        view = variant.view_from_cards(rules, seat, **_cards_in(request))
        if request.get("timeline") not in (None, plain(view.timeline)):
            raise ImpossibleTimeline('The "timeline" does not agree with "hand" and "plays".')
        request = {name: request[name] for name in ("moves", "trick", "facts") if name in request}
    else:
        view = view_after(variant, rules, seat, _timeline_in(variant, request))
    _check_summary(request, view)
    return replace(view, standing=standing) if standing else view


def answer(variant: Variant, player: Player, request: Request) -> dict[str, Any]:
    view = view_in(variant, request)
    view.check_turn()
    decision = player.choose(view)
    words = {name: getattr(decision, name) for name in ("then", "tip", "reason", "detail")}
    return {"move": decision.move, "card": card_of(decision.move), **words}


def serve(variant: Variant, player: Player, requests: IO[bytes], replies: IO[bytes]) -> None:
    """Answer each line. A `WhistError` is the request's fault, and becomes its reply."""
    for line in _lines(requests):
        try:
            reply = answer(variant, player, _request_on(line))
        except WhistError as error:
            reply = {"error": str(error)}
        replies.write(json.dumps(reply).encode() + b"\n")
        replies.flush()


def decision_in(reply: dict[str, Any]) -> Decision | None:
    """Its `tip` is left out: a tip's name would say that the tip's test had been passed."""
    move, then = reply.get("move", reply.get("card")), reply.get("then") or []
    if isinstance(move, str) and isinstance(then, list) and all(isinstance(m, str) for m in then):
        reason = plain_words(reply.get("reason"))
        return Decision(
            move, None, reason, plain_words(reply.get("detail")) or reason, "", (*then,)
        )
    return None


def plain_words(words: object) -> str:
    """An engine's own text, made fit for a page or a terminal."""
    if not isinstance(words, str):
        return ""
    text = " ".join("".join(it if it.isprintable() else " " for it in words).split())
    return text if len(text) <= LONGEST_REASON else f"{text[: LONGEST_REASON - 1]}…"


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Of an overlong line, only enough is kept to refuse it."""
    while line := stream.readline(MAX_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE)
        yield line


def _request_on(line: bytes) -> Request:
    if len(line) > MAX_LINE:
        raise MalformedRequest(f"A request is at most {MAX_LINE} bytes.")
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        raise MalformedRequest("The line is not JSON.") from None
    if not isinstance(request, dict):
        raise MalformedRequest("A request is a JSON object.")
    return request


def _field(request: Request, name: str, kind: Any, described: str) -> Any:
    if name not in request:
        raise MalformedRequest(f'The request has no "{name}".')
    if not isinstance(request[name], kind):
        raise MalformedRequest(f'"{name}" must be {described}.')
    return request[name]


def _cards_in(request: Request) -> dict[str, Any]:
    lists = {name: _field(request, name, list, "a list of cards") for name in ("hand", "plays")}
    for name, cards in lists.items():
        if not all(isinstance(card, str) for card in cards):
            raise MalformedRequest(f'"{name}" must be a list of cards.')
    return {
        **lists,
        "dealer": _field(request, "dealer", str, "a seat"),
        "trump": _field(request, "trump", str | None, "a suit or null"),
        "turned": _field({"turned": None} | request, "turned", str | None, "a card or null"),
    }


def _summary(view: View) -> dict[str, Any]:
    return {
        "hand": view.hand,
        "moves": view.moves,
        "trump": view.trump,
        "trick": view.trick.cards,
        "facts": view.facts,
    }


def _check_summary(request: Request, view: View) -> None:
    for name, right in plain(_summary(view)).items():
        sent = request.get(name, right)
        if name in _IN_ANY_ORDER and isinstance(sent, list):
            sent, right = sorted(sent, key=str), sorted(right)
        if sent != right:
            raise ImpossibleTimeline(f'By the timeline, "{name}" should be {json.dumps(right)}.')


def _timeline_in(variant: Variant, request: Request) -> list[Step]:
    timeline = _field(request, "timeline", list, "a list of steps")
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
