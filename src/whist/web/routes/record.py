"""One's own record: statistics, history, and exporting or deleting it all."""

from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from whist.service.shapes import PastHand, ProgressShown
from whist.web.context import KnownDevice, KnownPlayer, TheSite, download
from whist.web.gate import address_of

router = APIRouter(prefix="/api/me", tags=["record"])


class History(BaseModel):
    total: int
    hands: list[PastHand]


class Deleted(BaseModel):
    deleted: bool


@router.get("/progress")
async def read_progress(site: TheSite, player: KnownPlayer) -> ProgressShown:
    """Statistics. Asking starts the analysis of any hands that they still lack."""
    return await site.club.progress.statistics(player)


@router.get("/history")
async def read_history(
    site: TheSite,
    player: KnownPlayer,
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=500)] = 50,
) -> History:
    """Finished hands, newest first."""
    hands = await site.club.progress.history(player)
    return History(total=len(hands), hands=hands[offset : offset + limit])


@router.get("/export", response_class=Response)
async def export_data(request: Request, site: TheSite, player: KnownPlayer) -> Response:
    """Everything that is stored about the caller."""
    site.limits.files.spend(address_of(request.scope))
    data = orjson.dumps(await site.club.own_data.export(player))
    return download(data, "my-whist.json", "application/json")


@router.delete("")
async def delete_data(response: Response, site: TheSite, device: KnownDevice) -> Deleted:
    """Delete the caller, and everything that is stored about them."""
    await site.club.own_data.delete(device.player)
    # A borrowed device has gone back to its lender, whose only way in this cookie may be.
    if await site.club.players.identify(device.token) is None:
        response.delete_cookie(site.cookie_name)
    return Deleted(deleted=True)
