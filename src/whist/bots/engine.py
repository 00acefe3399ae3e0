"""The engine protocol: one JSON object a line in, and one out."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import IO, Any

from whist.bots.decision import Player, check_turn
from whist.rules import SeatView, WhistError

MAX_LINE = 65536
"""Bytes. A classic request has under 500, and the longest of any game under 16,000."""


class MalformedRequest(WhistError):
    """A line that is not a request."""


def request_for(view: SeatView) -> dict[str, Any]:
    fields = ("seat", "hand", "dealer", "trump", "turned", "plays")
    return {field: getattr(view, field) for field in fields}


def serve(player: Player, requests: IO[bytes], replies: IO[bytes]) -> None:
    """Play classic Whist, until there are no more requests."""
    answer_lines(partial(answer, player), requests, replies)


def answer_lines(
    respond: Callable[[dict[str, Any]], Mapping[str, object]],
    requests: IO[bytes],
    replies: IO[bytes],
) -> None:
    """Answer each line. A `WhistError` is the request's fault, and becomes its reply."""
    for line in _lines(requests):
        try:
            reply = respond(_read_request(line))
        except WhistError as error:
            reply = {"error": str(error)}
        replies.write(json.dumps(reply).encode() + b"\n")
        replies.flush()


def answer(player: Player, request: dict[str, Any]) -> dict[str, str | None]:
    view = _view_in(request)
    check_turn(view)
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


def _read_request(line: bytes) -> dict[str, Any]:
    if len(line) > MAX_LINE:
        raise MalformedRequest(f"A request is at most {MAX_LINE} bytes.")
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        raise MalformedRequest("The line is not JSON.") from None
    if not isinstance(request, dict):
        raise MalformedRequest("A request is a JSON object.")
    return request


def _view_in(request: dict[str, Any]) -> SeatView:
    request.setdefault("turned", None)
    return SeatView.from_plays(
        seat=field_in(request, "seat", str, "a seat"),
        hand=_cards(request, "hand"),
        dealer=field_in(request, "dealer", str, "a seat"),
        trump=field_in(request, "trump", str | None, "a suit or null"),
        turned=field_in(request, "turned", str | None, "a card or null"),
        plays=_cards(request, "plays"),
    )


def field_in(request: dict[str, Any], name: str, kind: Any, described: str) -> Any:
    if name not in request:
        raise MalformedRequest(f'The request has no "{name}".')
    if not isinstance(request[name], kind):
        raise MalformedRequest(f'"{name}" must be {described}.')
    return request[name]


def _cards(request: dict[str, Any], name: str) -> list[str]:
    cards: list[str] = field_in(request, name, list, "a list of cards")
    if not all(isinstance(card, str) for card in cards):
        raise MalformedRequest(f'"{name}" must be a list of cards.')
    return cards
