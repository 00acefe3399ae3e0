"""A person's finished hands of classic Whist, as their history lists them."""

import hashlib
from collections.abc import Iterable

from whist.games import Side, side_of
from whist.service.portable import clock
from whist.service.portable.shapes import PastHand
from whist.tables.records import Result
from whist.tables.stored_values import is_withheld


def past_hands(results: Iterable[Result]) -> list[PastHand]:
    """From the oldest first, to the newest first."""
    return [_line(result) for result in results][::-1]


def game_of(result: Result) -> str:
    """The same for the hands of one game. It does not give away the table's link."""
    return hashlib.sha256(f"{result.table_id} {result.games_before}".encode()).hexdigest()[:12]


def is_open(result: Result) -> bool:
    return not is_withheld(result.brief.secret_on, clock.today())


def won(result: Result, winner: Side | None) -> bool | None:
    """A game that the computer played wholly for someone is neither won nor lost by them."""
    return None if winner is None or result.absent else winner == side_of(result.seat)


def _line(result: Result) -> PastHand:
    brief = result.brief
    line: PastHand = {
        "id": result.hand_id if is_open(result) else None,
        "finished": clock.moment(result.finished),
        "game": game_of(result),
        "mode": brief.mode,
        "kind": brief.kind,
        "level": brief.level,
        "seat": result.seat,
        "trump": brief.trump,
        "tricks": result.tricks,
        "par": result.par,
        "marks": result.marks,
        "won_game": won(result, brief.game_winner),
        "absent": result.absent,
    }
    if brief.engines:
        line["engines"] = brief.engines
    return line
