"""One's own record: statistics, history, and exporting or deleting it all."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from whist.games import DEFAULT
from whist.service.coaching import progress
from whist.service.people import data_export, deleting
from whist.service.portable.shapes import Improving, PastHand, ProgressShown, Suggested
from whist.service.processes.askers import Gone
from whist.web.context import KnownDevice, KnownPlayer, TheSite
from whist.web.fields import GameName

router = APIRouter(prefix="/api/me", tags=["record"])


class History(BaseModel):
    total: int
    hands: list[PastHand]


class Deleted(BaseModel):
    deleted: bool


@router.get("/progress")
async def read_progress(
    site: TheSite, player: KnownPlayer, game: GameName = DEFAULT.name
) -> ProgressShown:
    """One game's statistics. Asking starts the analysis of any hands that they still lack."""
    return await progress.statistics(site.club, player, game)


@router.get("/improvement")
async def read_improvement(site: TheSite, player: KnownPlayer) -> Improving:
    """For each game played, recent play beside earlier. Asking starts the judging that it needs."""
    return await progress.improving(site.club, player)


@router.get("/suggestion")
async def read_suggestion(site: TheSite, player: KnownPlayer) -> Suggested:
    """One thing to do next, if there is any."""
    return {"suggestion": await progress.suggestion(site.club, player)}


@router.get("/history")
async def read_history(
    site: TheSite,
    player: KnownPlayer,
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=500)] = 50,
    game: GameName = DEFAULT.name,
) -> History:
    """One game's finished hands, newest first."""
    total, hands = await progress.history_page(site.club, player, game, offset, limit)
    return History(total=total, hands=hands)


@router.get("/export", response_class=Response)
async def export_data(site: TheSite, device: KnownDevice) -> Response:
    """Everything that is stored about the caller."""
    site.limits.files.spend(device.player.id)
    pieces = data_export.pieces(site.club, device.player)
    # Until the first piece is made, a failure can still be told in the usual way.
    first = await anext(pieces)

    async def whole() -> AsyncIterator[bytes]:
        yield first
        with suppress(Gone):
            async for piece in pieces:
                # A device that reads slowly must not get live cards once it has been cut off.
                player = await site.club.players.identify(device.token)
                if player is None or player.id != device.player.id:
                    return
                yield piece

    headers = {"content-disposition": 'attachment; filename="my-whist.json"'}
    return StreamingResponse(whole(), headers=headers, media_type="application/json")


@router.delete("")
async def delete_data(response: Response, site: TheSite, device: KnownDevice) -> Deleted:
    """Delete the caller, and everything that is stored about them."""
    await deleting.delete(site.club, device.player)
    # A borrowed device has gone back to its lender, whose only way in this cookie may be.
    if await site.club.players.identify(device.token) is None:
        response.delete_cookie(site.cookie_name)
    return Deleted(deleted=True)
