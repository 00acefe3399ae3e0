"""Finished hands: looking at one, its review, and PBN in and out."""

import asyncio
from functools import partial
from typing import Annotated
from unicodedata import category

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, BeforeValidator, Field

from whist import games
from whist.coach.pbn.deal import parse_choice
from whist.rules import Deal, Hand, Seat, Suit, WhistError
from whist.service.coaching.archive import keep_imported, open_hand, pbn_file
from whist.service.portable.exporting import pbn_name
from whist.service.portable.reviews import HandShown, Review, hand_shown, seat_to_review
from whist.service.portable.shapes import PbnFileShown
from whist.service.processes import jobs
from whist.store.hands import imported_page
from whist.tables.refusal import Invalid
from whist.web.context import KnownPlayer, TheSite, Visitor, download
from whist.web.fields import TypedCard
from whist.web.limits import MAX_HANDS_EXPORTED
from whist.web.request_checks import address_of

router = APIRouter(prefix="/api", tags=["hands"])

_LONGEST_TITLE = 110
_FEW_HANDS = 15


def _title(text: object) -> str | None:
    """A file's text may be anything at all, and is no reason to refuse its hand."""
    letters = text[:_LONGEST_TITLE] if isinstance(text, str) else ""
    return "".join(" " if category(it) in ("Cc", "Cs") else it for it in letters).strip() or None


class NewHand(BaseModel):
    dealer: Seat
    trump: Suit | None
    turned: TypedCard | None = None
    hands: dict[Seat, list[TypedCard]]
    plays: list[TypedCard] = Field(default_factory=list)
    title: Annotated[str | None, BeforeValidator(_title)] = None


class Imported(BaseModel):
    total: int
    hands: list[HandShown]


@router.get("/hands/{hand_id}")
async def read_hand(hand_id: str, site: TheSite, visitor: Visitor) -> HandShown:
    """A finished hand, with every seat's cards."""
    return hand_shown(await open_hand(site.club.database, hand_id), visitor.id if visitor else None)


@router.post("/hands")
async def add_hand(
    body: NewHand, request: Request, site: TheSite, player: KnownPlayer
) -> HandShown:
    """Keep a hand from elsewhere, to review it or to play its deal."""
    site.limits.new_tables.spend(address_of(request.scope))
    try:
        hand = Hand.start(
            Deal.from_hands(body.hands, body.dealer, body.trump, body.turned), body.plays
        )
    except WhistError as error:
        raise Invalid("invalid_hand", str(error)) from error
    return hand_shown(await keep_imported(site.club.database, hand, player, body.title), player.id)


@router.get("/me/imported")
async def list_imported(
    site: TheSite,
    player: KnownPlayer,
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
) -> Imported:
    """The hands that the caller has kept from elsewhere, newest first."""
    total, found = await site.club.database.read(imported_page, player.id, offset, limit)
    shown = []
    for hand in found:
        shown.append(hand_shown(hand, player.id))
        await asyncio.sleep(0)
    return Imported(total=total, hands=shown)


@router.get("/hands/{hand_id}/review")
async def read_review(
    hand_id: str, site: TheSite, visitor: Visitor, seat: games.Seat | None = None
) -> Review:
    """The analysis so far. The first call starts it."""
    hand = await open_hand(site.club.database, hand_id)
    seat = seat_to_review(hand, visitor.id if visitor else None, seat)
    return await site.club.analysis.review(hand, seat)


@router.get("/pbn", response_class=Response)
async def export_pbn(hands: str, site: TheSite) -> Response:
    """Hands, by their ids with commas between, as a PBN file."""
    hand_ids = hands.split(",")
    if len(hand_ids) > MAX_HANDS_EXPORTED:
        message = f"At most {MAX_HANDS_EXPORTED} hands can be exported at a time."
        raise Invalid("invalid_request", message)
    little = len(hand_ids) <= _FEW_HANDS
    text = await site.club.budget.read(partial(pbn_file, hand_ids), little=little)
    return download(text.encode(), pbn_name(hand_ids[0]), "application/x-pbn; charset=utf-8")


@router.post(
    "/pbn",
    response_model=PbnFileShown,
    openapi_extra={"requestBody": {"content": {"application/x-pbn": {}}}},
)
async def read_pbn(request: Request, site: TheSite, trump: str | None = None) -> Response:
    """Read a PBN file, sent as the body. `trump` is for records that name none."""
    site.limits.files.spend(address_of(request.scope))
    try:
        reading = partial(jobs.read_file, await request.body(), parse_choice(trump))
    except WhistError as error:
        raise Invalid("invalid_request", str(error)) from error
    return Response(await site.club.budget.answer(reading), media_type="application/json")
