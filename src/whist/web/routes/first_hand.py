"""The guided first hand."""

from typing import Annotated

from fastapi import APIRouter, Query

from whist.coach.first_hand import FirstHand, first_hand
from whist.web.fields import TypedCard

router = APIRouter(prefix="/api", tags=["learning"])


@router.get("/first-hand")
async def read_first_hand(card: Annotated[tuple[TypedCard, ...], Query()] = ()) -> FirstHand:
    """The lesson after the learner's cards, each given as a `card`. Nothing is stored."""
    return first_hand(card)
