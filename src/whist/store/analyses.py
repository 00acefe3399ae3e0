"""What the coach has worked out about a hand, kept part by part so that none is done twice."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, TypeGuard

import orjson
from sqlalchemy import Connection, select, update

from whist.store import codec
from whist.store.database import insert_into
from whist.store.schema import analyses, hands

CHART = "chart"
"""Its result is null where the solver gave up."""

AWAITS_SOLVER = "awaits_solver"
"""A key in the result of a card that was judged with no solver, until it is judged with one."""


def card_part(index: int) -> str:
    return f"card {index}"


def par_part(seat: str) -> str:
    return f"par {seat}"


def average_part(seat: str) -> str:
    return f"average par {seat}"


def losses_part(seat: str) -> str:
    return f"losses {seat}"


def keep(connection: Connection, hand_id: str, part: str, result: object) -> None:
    """Another server may have been quicker, or the hand's owner may have deleted it."""
    if connection.scalar(select(hands.c.id).where(hands.c.id == hand_id)):
        row = {"hand_id": hand_id, "part": part, "result": codec.encode(result)}
        connection.execute(insert_into(connection, analyses).on_conflict_do_nothing(), row)


def replace(connection: Connection, hand_id: str, part: str, result: object) -> None:
    kept = (analyses.c.hand_id == hand_id) & (analyses.c.part == part)
    connection.execute(update(analyses).where(kept).values(result=codec.encode(result)))


def awaits_solver(result: object) -> bool:
    return isinstance(result, dict) and AWAITS_SOLVER in result


def is_verdict(result: object) -> TypeGuard[dict[str, Any]]:
    return isinstance(result, dict) and "from_view" in result


def is_of_an_earlier_judge(verdict: dict[str, Any]) -> bool:
    return "plain_error" not in verdict["from_view"]


def is_outdated(result: object) -> bool:
    """Whether a card was faulted by a judge that could fault Hint, or teach the wrong remedy.

    Such a verdict has no `plain_error`. If it is a plain error or Hint's card, a second sentence
    of its cost says so, except of Hint in the last four tricks.
    """
    if not (is_verdict(result) and is_of_an_earlier_judge(result)):
        return False
    known = result["from_view"]
    is_suspect = ". " in (known.get("cost") or "") or result["trick"] >= 10
    return is_suspect and bool(known.get("instead") or known["better"])


def of_hands(connection: Connection, hand_ids: Collection[str]) -> dict[str, dict[str, Any]]:
    """By hand and then by part. A hand with none gives an empty dictionary."""
    found: dict[str, dict[str, Any]] = defaultdict(dict)
    for row in connection.execute(select(analyses).where(analyses.c.hand_id.in_(hand_ids))).all():
        found[row.hand_id][row.part] = orjson.loads(row.result)
    return found
