"""Finished hands and their reviews, from the verdicts on the shelf. `coach.py` makes those."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from whist.coach.improving import HandLosses
from whist.coach.verdict import Verdict
from whist.offline import codec, records
from whist.offline.records import PLAYER
from whist.offline.request import Request
from whist.offline.shelf import Shelf
from whist.service.portable.reviews import (
    HandShown,
    Review,
    hand_shown,
    review_shown,
    seat_to_review,
)
from whist.tables.records import Result


@dataclass(frozen=True, slots=True)
class StoredLosses:
    """Written with the last of the verdicts on the owner's moves in a hand."""

    hand_id: str
    lost: HandLosses


def key_of(hand_id: str, index: int) -> str:
    return f"verdict/{hand_id}/{index:03}"


@lru_cache(5000)
def decode(row: str) -> Verdict:
    try:
        return Verdict.from_json(json.loads(row))
    except TypeError as unknown_field:
        raise codec.unreadable() from unknown_field


async def verdicts_on(shelf: Shelf, hand_id: str) -> dict[int, Verdict]:
    """Every seat's, by the move's place in the hand."""
    return {it.index: it for it in map(decode, await shelf.under(f"verdict/{hand_id}/"))}


async def own_verdicts(shelf: Shelf, results: Sequence[Result]) -> dict[str, list[Verdict]]:
    """By hand."""
    made = await asyncio.gather(*(verdicts_on(shelf, it.hand_id) for it in results))
    return {
        result.hand_id: [it for it in verdicts.values() if it.seat == result.seat]
        for result, verdicts in zip(results, made, strict=True)
    }


async def losses(shelf: Shelf) -> dict[str, HandLosses]:
    """By hand, of those in which all the owner's moves are judged."""
    stored = [codec.decode(StoredLosses, row) for row in await shelf.under("losses/")]
    return {it.hand_id: it.lost for it in stored}


async def read_hand(shelf: Shelf, request: Request) -> HandShown:
    return hand_shown(await records.find_hand(shelf, request.id), PLAYER)


async def read_review(shelf: Shelf, request: Request) -> Review:
    hand = await records.find_hand(shelf, request.id)
    seat = seat_to_review(hand, PLAYER, request.asked("seat"))
    moves, made = hand.record.moves_chosen_by(seat), await verdicts_on(shelf, hand.id)
    verdicts = [made[index] for index in moves if index in made]
    return review_shown(hand, seat, verdicts, total=len(moves), done=len(verdicts) == len(moves))
