"""The engine protocol: one JSON object a line in, and one out."""

import json
from collections.abc import Iterator
from typing import IO, Any

from whist.bots.decision import Player, check_turn
from whist.rules import SeatView, WhistError

MAX_LINE = 65536
"""Bytes. A real request has under 500."""


class MalformedRequest(WhistError):
    """A line that is not a request."""


def request_for(view: SeatView) -> dict[str, Any]:
    fields = ("seat", "hand", "dealer", "trump", "turned", "plays")
    return {field: getattr(view, field) for field in fields}


def serve(player: Player, requests: IO[bytes], replies: IO[bytes]) -> None:
    """Answer each line, until there are no more."""
    for line in _lines(requests):
        replies.write(json.dumps(answer(player, line)).encode() + b"\n")
        replies.flush()


def answer(player: Player, line: bytes) -> dict[str, str | None]:
    try:
        view = _read_request(line)
        check_turn(view)
    except WhistError as error:
        return {"error": str(error)}
    decision = player.choose(view)
    tip = decision.tip.id if decision.tip else None
    return {"card": decision.card, "tip": tip, "reason": decision.reason, "detail": decision.detail}


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Of an overlong line, only enough is kept to refuse it."""
    while line := stream.readline(MAX_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE)
        yield line


def _read_request(line: bytes) -> SeatView:
    if len(line) > MAX_LINE:
        raise MalformedRequest(f"A request is at most {MAX_LINE} bytes.")
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        raise MalformedRequest("The line is not JSON.") from None
    if not isinstance(request, dict):
        raise MalformedRequest("A request is a JSON object.")
    request.setdefault("turned", None)
    return SeatView.from_plays(
        seat=_field(request, "seat", str, "a seat"),
        hand=_cards(request, "hand"),
        dealer=_field(request, "dealer", str, "a seat"),
        trump=_field(request, "trump", str | None, "a suit or null"),
        turned=_field(request, "turned", str | None, "a card or null"),
        plays=_cards(request, "plays"),
    )


def _field(request: dict[str, Any], name: str, kind: Any, described: str) -> Any:
    if name not in request:
        raise MalformedRequest(f'The request has no "{name}".')
    if not isinstance(request[name], kind):
        raise MalformedRequest(f'"{name}" must be {described}.')
    return request[name]


def _cards(request: dict[str, Any], name: str) -> list[str]:
    cards: list[str] = _field(request, name, list, "a list of cards")
    if not all(isinstance(card, str) for card in cards):
        raise MalformedRequest(f'"{name}" must be a list of cards.')
    return cards
