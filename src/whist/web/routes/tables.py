"""Opening a table, looking at it, and acting at it."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, BeforeValidator, StrictBool

from whist.rules import Suit
from whist.service.coaching.archive import open_hand
from whist.service.portable.practice import practice_table
from whist.store.hands import begin_practice
from whist.tables.actions.dispatch import rule_changes
from whist.tables.actions.opening import asked_deal, opening, with_engines
from whist.tables.shapes import View
from whist.tables.stored_values import Mode
from whist.web.actions import AnyAction, Chat, Join, Keep
from whist.web.context import KnownPlayer, TheSite, Visitor, view_response
from whist.web.fields import AnySeat, Count, DealNumber, EnginesAsked, GameName, Level, RulesAsked
from whist.web.request_checks import address_of

router = APIRouter(prefix="/api", tags=["tables"])


def _trump(trump: object) -> object:
    if trump not in (*Suit, "none"):
        raise ValueError(f"{trump!r:.40} is not a trump: use S, H, D, C or none.")
    return trump


NamedTrump = Annotated[Suit | Literal["none"], BeforeValidator(_trump)]


class NewTable(BaseModel):
    mode: Mode
    game: GameName | None = None
    players: Count | None = None
    level: Level | None = None
    engines: EnginesAsked | None = None
    rules: RulesAsked | None = None
    deal: DealNumber | None = None
    trump: NamedTrump | None = None


class NewPractice(BaseModel):
    hand: str
    cards_played: Count = 0
    seat: AnySeat | None = None
    level: Level | None = None
    rules: RulesAsked | None = None
    seen: StrictBool = False


@router.post("/tables/{table_id}/actions", response_model=View)
async def act(table_id: str, body: AnyAction, site: TheSite, player: KnownPlayer) -> Response:
    """Do something at a table. The reply comes once the action is stored."""
    if isinstance(body, Chat | Keep):
        site.limits.chat.spend(player.id)
    live = await site.club.tables.act(table_id, player, body.id, body.decide, body.as_person)
    if isinstance(body, Join) and body.as_person is None:
        await site.club.players.rename(player, body.name)
    return view_response(live, player)


@router.post("/tables", response_model=View)
async def create_table(
    request: Request, body: NewTable, site: TheSite, player: KnownPlayer
) -> Response:
    """Open a table. A solo game starts at once."""
    site.limits.new_tables.spend(address_of(request.scope))
    opened = opening(body.mode, body.game, body.level, rule_changes(body.rules, body.players))
    opened = with_engines(opened, body.engines or {}, site.club.computer.engines.on_offer)
    asked = asked_deal(body.deal, body.trump)
    return view_response(await site.club.tables.create(player, opened, asked), player)


@router.post("/practice", response_model=View)
async def create_practice(
    request: Request, body: NewPractice, site: TheSite, player: KnownPlayer
) -> Response:
    """Open a table that plays a finished hand's cards again, and scores for nothing."""
    site.limits.new_tables.spend(address_of(request.scope))
    original = await open_hand(site.club.database, body.hand)
    seen = body.seen or await site.club.tables.has_played(player, original.record.deal)
    seen = seen or await site.club.analysis.was_reviewed(original)
    changes, engines = rule_changes(body.rules), site.club.computer.engines.on_offer
    opened = practice_table(
        original, player.id, body.cards_played, body.seat, body.level, changes, seen, engines
    )
    note_original = partial(begin_practice, hand_id=original.id)
    return view_response(
        await site.club.tables.create(player, opened, beside=note_original), player
    )


@router.get("/tables/{table_id}", response_model=View)
async def read_table(table_id: str, site: TheSite, visitor: Visitor) -> Response:
    """The table, as far as the caller may see it."""
    return view_response(await site.club.tables.look(table_id, visitor), visitor)
