"""The owner's record. Beside each answer, `unjudged` names the hands that the coach should take."""

import time
from itertools import takewhile

from whist.coach.improving import HandLosses
from whist.games import DEFAULT
from whist.offline import puzzles, records, reviews
from whist.offline.request import Request
from whist.offline.shelf import Shelf
from whist.service.portable import progress
from whist.service.portable.results import past_hands
from whist.service.portable.shapes import Suggested
from whist.tables.records import Result
from whist.tables.stored_values import Mark


async def read_history(shelf: Shelf, request: Request) -> dict[str, object]:
    hands = past_hands(await records.results(shelf, request.asked("game") or DEFAULT.name))
    offset, limit = int(request.asked("offset") or 0), int(request.asked("limit") or 50)
    return {"total": len(hands), "hands": hands[offset : offset + limit]}


async def read_statistics(shelf: Shelf, request: Request) -> dict[str, object]:
    """No par is worked out here, so they never tell luck from skill."""
    game = request.asked("game") or DEFAULT.name
    results, judged = await records.results(shelf, game), await reviews.losses(shelf)
    hands = progress.to_learn_from(results)
    own = (it.hand_id for it in hands[: progress.REVIEWED_UNASKED] if Mark.STAND_IN not in it.marks)
    due = [hand_id for hand_id in own if hand_id not in judged]
    shown = progress.statistics(game, results, await reviews.own_verdicts(shelf, hands))
    return {**shown, "pending": len(due), "unjudged": due}


async def read_improvement(shelf: Shelf, request: Request) -> dict[str, object]:
    played, losses = progress.unaided(await records.latest(shelf)), await reviews.losses(shelf)
    games = [progress.improving(game, _unpicked(it, losses), losses) for game, it in played.items()]
    due = [hand.hand_id for hands in played.values() for hand in progress.unjudged(hands, losses)]
    return {"games": games, "unjudged": due}


def _unpicked(hands: list[Result], losses: dict[str, HandLosses]) -> list[Result]:
    """Behind a hand that the coach never took, it has only those that the person picked."""
    lately, earlier = hands[: progress.JUDGED_UNASKED], hands[progress.JUDGED_UNASKED :]
    return [*lately, *takewhile(lambda hand: hand.hand_id in losses, earlier)]


async def read_suggestion(shelf: Shelf, request: Request) -> Suggested:
    latest = await records.latest(shelf, progress.MOST_READ)
    results = [it for it in latest if it.game == latest[-1].game][-progress.LATELY :]
    verdicts = await reviews.own_verdicts(shelf, results)
    due = (await puzzles.list_puzzles(shelf, request))["due"]
    return {"suggestion": progress.suggestion(due, results, verdicts, time.time())}
