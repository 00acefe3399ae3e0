"""A person's finished hands of classic Whist, as their history lists them."""

import hashlib
from collections.abc import Iterable

from whist.games import Side, side_of
from whist.service import clock
from whist.service.shapes import PastHand
from whist.tables.kept import Result
from whist.tables.parts import is_withheld


def past_hands(results: Iterable[Result]) -> list[PastHand]:
    """From the oldest first, to the newest first."""
    games_over: dict[str, int] = {}
    lines = []
    for result in results:
        game = games_over.get(result.table_id, 0)
        games_over[result.table_id] = game + bool(result.brief.game_winner)
        name = hashlib.sha256(f"{result.table_id} {game}".encode()).hexdigest()[:12]
        lines.append(_line(result, name))
    return lines[::-1]


def is_open(result: Result) -> bool:
    return not is_withheld(result.brief.secret_on, clock.today())


def won(result: Result, winner: Side | None) -> bool | None:
    return None if winner is None else winner == side_of(result.seat)


def _line(result: Result, game: str) -> PastHand:
    brief = result.brief
    line: PastHand = {
        "id": result.hand_id if is_open(result) else None,
        "finished": clock.moment(result.finished),
        "game": game,
        "mode": brief.mode,
        "kind": brief.kind,
        "level": brief.level,
        "seat": result.seat,
        "trump": brief.trump,
        "tricks": result.tricks,
        "par": result.par,
        "marks": result.marks,
        "won_game": won(result, brief.game_winner),
    }
    if brief.engines:
        line["engines"] = brief.engines
    return line
