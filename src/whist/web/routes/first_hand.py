"""The guided first hand."""

from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Response

from whist.coach.first_hand import FirstHand, first_hand
from whist.web.fields import TypedCard

router = APIRouter(prefix="/api", tags=["learning"])


@router.get("/first-hand", response_model=FirstHand)
async def read_first_hand(card: Annotated[tuple[TypedCard, ...], Query()] = ()) -> Response:
    """The lesson after the learner's cards, each given as a `card`. Nothing is stored."""
    # Like every view, it is sent as made: pydantic would drop the game's own fields from its sheet.
    lesson = orjson.dumps(first_hand(card), option=orjson.OPT_NON_STR_KEYS)
    return Response(lesson, media_type="application/json")
