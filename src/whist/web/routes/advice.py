"""Hint, Why? and the tips that both draw on."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel

from whist import bots
from whist.rules import Card, Seat
from whist.tables.why import Explained, why
from whist.web.context import KnownPlayer, TheSite, Visitor

router = APIRouter(prefix="/api", tags=["advice"])


class Choice(BaseModel):
    card: Card
    reason: str


class TippedChoice(Choice):
    tip: str | None
    tip_name: str | None


class Hint(TippedChoice):
    best: Choice | None


class Reason(TippedChoice):
    index: int
    seat: Seat


class Reasons(BaseModel):
    reasons: list[Reason]


@router.post("/tables/{table_id}/hint")
async def ask_hint(table_id: str, site: TheSite, player: KnownPlayer) -> Hint:
    """A card to play, and the tip behind it. The hand is marked as played with Hint."""
    hint = await site.club.tables.hint(table_id, player)
    decision, best = hint.decision, hint.best
    return Hint(
        card=decision.card,
        reason=decision.detail,
        tip=decision.tip.id if decision.tip else None,
        tip_name=decision.tip.name if decision.tip else None,
        best=Choice(card=best.card, reason=best.detail) if best else None,
    )


@router.get("/tables/{table_id}/why")
async def ask_why(
    table_id: str, site: TheSite, visitor: Visitor, shown: Annotated[int, Query(ge=0, le=52)] = 52
) -> Reasons:
    """The reason for each computer card of this hand, as they stood after `shown` cards."""
    live = await site.club.tables.look(table_id, visitor)
    return Reasons(reasons=[reason_shown(card) for card in why(live.table, shown)])


def reason_shown(card: Explained) -> Reason:
    tip = bots.TIPS.get(card.tip or "")
    return Reason(
        index=card.index,
        seat=card.seat,
        card=card.card,
        reason=card.reason,
        tip=card.tip,
        tip_name=tip.name if tip else None,
    )


@router.get("/tips")
async def list_tips() -> Any:
    """The classic tips, each with an example."""
    return bots.tips_as_json()
