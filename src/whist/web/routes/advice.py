"""Hint, Why? and the tips that both draw on."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel

from whist import bots
from whist.bots.shapes import TipShown
from whist.games import AnyCard, Move, Seat, Variant
from whist.games.cards import card_of
from whist.tables.why import Explained, why
from whist.web.context import KnownPlayer, TheSite, Visitor

router = APIRouter(prefix="/api", tags=["advice"])


class ReasonedMove(BaseModel):
    move: Move
    card: AnyCard | None
    """The card that the move plays to a trick."""
    reason: str


class TippedMove(ReasonedMove):
    then: list[Move]
    tip: str | None
    tip_name: str | None


class Hint(TippedMove):
    best: ReasonedMove | None


class Reason(TippedMove):
    index: int
    seat: Seat


class Reasons(BaseModel):
    reasons: list[Reason]


@router.post("/tables/{table_id}/hint")
async def ask_hint(table_id: str, site: TheSite, player: KnownPlayer) -> Hint:
    """A move to make, and the tip behind it. The hand is marked as played with Hint."""
    (decision, best), variant = await site.club.tables.hint(table_id, player)
    return Hint(
        move=decision.move,
        card=card_of(decision.move),
        then=list(decision.then),
        reason=decision.advice,
        tip=decision.tip,
        tip_name=variant.tips.get(decision.tip or ""),
        best=ReasonedMove(move=best.move, card=card_of(best.move), reason=best.advice)
        if best
        else None,
    )


@router.get("/tables/{table_id}/why")
async def ask_why(
    table_id: str, site: TheSite, visitor: Visitor, shown: Annotated[int | None, Query(ge=0)] = None
) -> Reasons:
    """The reason for each computer move of this hand, as they stood after `shown` moves."""
    table = (await site.club.tables.look(table_id, visitor)).table
    return Reasons(reasons=[reason_shown(it, table.terms.variant) for it in why(table, shown)])


def reason_shown(explained: Explained, variant: Variant) -> Reason:
    return Reason(
        index=explained.index,
        seat=explained.seat,
        move=explained.move,
        card=card_of(explained.move),
        then=list(explained.then),
        reason=explained.reason,
        tip=explained.tip,
        tip_name=variant.tips.get(explained.tip or ""),
    )


@router.get("/tips")
async def list_tips() -> list[TipShown]:
    """The classic tips, each with an example."""
    return bots.tips_as_json()
