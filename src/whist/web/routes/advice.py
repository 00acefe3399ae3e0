"""Hint, Why? and the tips that both draw on."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Query

from whist import bots
from whist.games import DEFAULT, named
from whist.games.catalogue import GuideEntry
from whist.tables.advice import Hint, Reasons, hint_shown, why
from whist.web.context import KnownPlayer, TheSite, Visitor
from whist.web.fields import GameName

router = APIRouter(prefix="/api", tags=["advice"])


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


@router.get("/tips", response_model=list[bots.TipShown] | list[GuideEntry])
async def list_tips(game: GameName = DEFAULT.name) -> Sequence[GuideEntry]:
    """A game's strategy guide: its tips, chapter by chapter, with their examples."""
    return _guide(game)


@cache
def _guide(game: str) -> Sequence[GuideEntry]:
    return named(game).guide()
