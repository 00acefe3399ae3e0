"""Finished hands: looking at one, its review, and PBN in and out."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import Annotated
from unicodedata import category

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, BeforeValidator, Field
from typing_extensions import TypedDict

from whist import games
from whist.coach.pbn.deal import parse_choice
from whist.games import AnyCard, Move, Side, Step
from whist.rules import Deal, Hand, Seat, Suit, WhistError
from whist.service.coaching.analysis import Review
from whist.service.coaching.archive import keep_imported, open_hand, pbn_file
from whist.service.portable import clock
from whist.service.portable.exporting import pbn_name
from whist.service.portable.shapes import PbnFileShown
from whist.service.processes import jobs
from whist.store.hands import imported_page
from whist.store.players import Player
from whist.tables.actions.opening import home_seat
from whist.tables.actions.seating import check_is_seat
from whist.tables.advice import Reason, explain
from whist.tables.records import StoredHand
from whist.tables.refusal import Invalid
from whist.tables.shapes import Level, RulesShown
from whist.tables.stored_values import Kind, Mark, Mode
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


class PlayerShown(BaseModel):
    seat: games.Seat
    name: str
    marks: list[Mark]


class HandShown(TypedDict):
    id: str
    game: str
    rules: RulesShown
    seats: Sequence[games.Seat]
    sides: Sequence[Side]
    dealer: games.Seat
    trump: Suit | None
    turned: AnyCard | None
    hands: Mapping[str, Sequence[AnyCard]]
    all_hands: Mapping[str, Sequence[AnyCard]]
    """The same, by the name that a table's view has for it."""
    moves: Sequence[Move]
    plays: Sequence[AnyCard]
    timeline: Sequence[Step]
    tricks: Mapping[str, int]
    title: str | None
    finished: datetime
    winners: list[games.Seat]
    deal_number: str | None
    mode: Mode | None
    kind: Kind | None
    level: Level | None
    engines: dict[str, str]
    players: list[PlayerShown]
    seat: games.Seat | None
    table: str | None
    reasons: list[Reason]


class Imported(BaseModel):
    total: int
    hands: list[HandShown]


@router.get("/hands/{hand_id}")
async def read_hand(hand_id: str, site: TheSite, visitor: Visitor) -> HandShown:
    """A finished hand, with every seat's cards."""
    return _shown(await open_hand(site.club.database, hand_id), visitor)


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
    return _shown(await keep_imported(site.club.database, hand, player, body.title), player)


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
        shown.append(_shown(hand, player))
        await asyncio.sleep(0)
    return Imported(total=total, hands=shown)


@router.get("/hands/{hand_id}/review")
async def read_review(
    hand_id: str, site: TheSite, visitor: Visitor, seat: games.Seat | None = None
) -> Review:
    """The analysis so far. The first call starts it."""
    hand = await open_hand(site.club.database, hand_id)
    sitting = hand.sitting_of(visitor.id if visitor else None) or next(iter(hand.sittings), None)
    seat = seat or (sitting.seat if sitting else home_seat(hand.record.rules))
    check_is_seat(hand.record.rules, seat)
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


def _shown(hand: StoredHand, visitor: Player | None) -> HandShown:
    record, own = hand.record, hand.sitting_of(visitor.id if visitor else None)
    played, rules = record.hand, record.rules
    dealt = dict(zip(rules.seats, played.deal.hands, strict=True))
    return HandShown(
        id=hand.id,
        game=record.game,
        rules=rules.as_json(),
        seats=rules.seats,
        sides=rules.sides,
        dealer=played.deal.dealer,
        trump=played.trump,
        turned=played.deal.turned,
        hands=dealt,
        all_hands=dealt,
        moves=played.history,
        plays=played.plays,
        timeline=played.timeline(),
        tricks=played.tricks_won,
        title=record.title,
        finished=clock.moment(hand.finished),
        winners=played.winners,
        deal_number=record.number,
        mode=record.mode,
        kind=record.kind,
        level=record.level,
        engines=record.engines,
        players=[PlayerShown(seat=s.seat, name=s.name, marks=list(s.marks)) for s in hand.sittings],
        seat=own.seat if own else None,
        table=hand.table_id if own else None,
        reasons=explain(record.variant, played, record.reasons),
    )
