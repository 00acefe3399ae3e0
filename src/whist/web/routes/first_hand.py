"""The guided hands."""

from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Response

from whist.coach.first_hand import FirstHand, first_hand
from whist.games import DEFAULT, named
from whist.web.fields import GameName, TypedCard, TypedMove

router = APIRouter(prefix="/api", tags=["learning"])


@router.get("/first-hand", response_model=FirstHand)
async def read_first_hand(
    game: GameName = DEFAULT.name,
    move: Annotated[tuple[TypedMove, ...], Query()] = (),
    card: Annotated[tuple[TypedCard, ...], Query()] = (),
) -> Response:
    """A game's lesson after the learner's moves, each a `move` or a `card`. Nothing is stored."""
    # Like every view, it is sent as made: pydantic would drop the game's own fields from its sheet.
    lesson = orjson.dumps(first_hand((*move, *card), named(game)), option=orjson.OPT_NON_STR_KEYS)
    return Response(lesson, media_type="application/json")
