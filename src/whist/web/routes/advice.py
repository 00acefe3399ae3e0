"""Hint, Why? and the tips that both draw on."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Query

from whist import bots
from whist.tables.advice import Hint, Reasons, hint_shown, why
from whist.web.context import KnownPlayer, TheSite, Visitor

router = APIRouter(prefix="/api", tags=["advice"])
_tips = cache(bots.tips_as_json)


@router.post("/tables/{table_id}/hint")
async def ask_hint(table_id: str, site: TheSite, player: KnownPlayer) -> Hint:
    """A move to make, and the tip behind it. The hand is marked as played with Hint."""
    return hint_shown(*await site.club.tables.hint(table_id, player))


@router.get("/tables/{table_id}/why")
async def ask_why(
    table_id: str, site: TheSite, visitor: Visitor, shown: Annotated[int | None, Query(ge=0)] = None
) -> Reasons:
    """The reason for each computer move of this hand, as they stood after `shown` moves."""
    table = (await site.club.tables.look(table_id, visitor)).table
    return why(table, shown)


@router.get("/tips")
async def list_tips() -> list[bots.TipShown]:
    """The classic tips, each with an example."""
    return _tips()
