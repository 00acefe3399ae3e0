"""Puzzles: what there is, the next one, and a try at one."""

from typing import Annotated, Self

from fastapi import APIRouter
from pydantic import BaseModel, Field, model_validator

from whist.coach.puzzles.shapes import PuzzleOverview
from whist.service.coaching.puzzles import InTheClub
from whist.service.portable import puzzles
from whist.service.portable.shapes import PuzzleShown, TryShown
from whist.web.context import KnownPlayer, TheSite, Visitor
from whist.web.fields import GameName, TypedCardOrJoker, TypedMove
from whist.web.limits import MAX_ACTION_ID

router = APIRouter(prefix="/api/puzzles", tags=["puzzles"])


class PuzzleTry(BaseModel):
    id: Annotated[str, Field(min_length=1, max_length=MAX_ACTION_ID, pattern="^[^\\x00]*$")]
    """Made up by the caller. Sent again, the try is answered again and counted once."""
    card: TypedCardOrJoker | None = None
    move: TypedMove | None = None

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if (self.card is None) == (self.move is None):
            raise ValueError('Give either a "card" or a "move".')
        return self


@router.get("")
async def list_puzzles(
    site: TheSite, visitor: Visitor, game: GameName | None = None
) -> PuzzleOverview:
    """A game's puzzles by tip, and how the caller stands with them."""
    return await puzzles.overview(InTheClub(site.club, visitor), game)


@router.get("/next")
async def next_puzzle(
    site: TheSite,
    visitor: Visitor,
    tip: str | None = None,
    due: bool = False,
    game: GameName | None = None,
) -> PuzzleShown:
    """The caller's next puzzle: of any kind, of one tip, or of those due for another try."""
    return await puzzles.next_for(InTheClub(site.club, visitor), tip, due, game)


@router.get("/{puzzle_id}")
async def read_puzzle(
    puzzle_id: str, site: TheSite, visitor: Visitor, game: GameName | None = None
) -> PuzzleShown:
    """One puzzle. A person's own mistake is shown to them alone."""
    return await puzzles.one(InTheClub(site.club, visitor), puzzle_id, game)


@router.post("/{puzzle_id}/tries")
async def try_puzzle(
    puzzle_id: str,
    body: PuzzleTry,
    site: TheSite,
    player: KnownPlayer,
    game: GameName | None = None,
) -> TryShown:
    """Whether the move is right, and why. The try is stored first."""
    site.limits.tries.spend(player.id)
    move = body.card or body.move or ""
    return await puzzles.attempt(InTheClub(site.club, player), puzzle_id, body.id, move, game)
