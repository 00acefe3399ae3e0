"""Puzzles: what there is, the next one, and a try at one."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from whist.coach.puzzles.shapes import PuzzleOverview
from whist.service.coaching import puzzles
from whist.service.portable.shapes import PuzzleShown, TryShown
from whist.web.context import KnownPlayer, TheSite, Visitor
from whist.web.fields import TypedCard
from whist.web.limits import MAX_ACTION_ID

router = APIRouter(prefix="/api/puzzles", tags=["puzzles"])


class PuzzleTry(BaseModel):
    id: Annotated[str, Field(min_length=1, max_length=MAX_ACTION_ID, pattern="^[^\\x00]*$")]
    """Made up by the caller. Sent again, the try is answered again and counted once."""
    card: TypedCard


@router.get("")
async def list_puzzles(site: TheSite, visitor: Visitor) -> PuzzleOverview:
    """The puzzles by tip, and how the caller stands with them."""
    return await puzzles.overview(site.club, visitor)


@router.get("/next")
async def next_puzzle(
    site: TheSite, visitor: Visitor, tip: str | None = None, due: bool = False
) -> PuzzleShown:
    """The caller's next puzzle: of any kind, of one tip, or of those due for another try."""
    return await puzzles.next_for(site.club, visitor, tip, due)


@router.get("/{puzzle_id}")
async def read_puzzle(puzzle_id: str, site: TheSite, visitor: Visitor) -> PuzzleShown:
    """One puzzle. A person's own mistake is shown to them alone."""
    return await puzzles.one(site.club, puzzle_id, visitor)


@router.post("/{puzzle_id}/tries")
async def try_puzzle(
    puzzle_id: str, body: PuzzleTry, site: TheSite, player: KnownPlayer
) -> TryShown:
    """Whether the card is right, and why. The try is stored first."""
    site.limits.tries.spend(player.id)
    return await puzzles.attempt(site.club, puzzle_id, player, body.id, body.card)
