"""The deal of the day, and challenges."""

from datetime import date

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from whist.games import DEFAULT, named
from whist.service.coaching import challenges, daily
from whist.service.portable import clock
from whist.service.portable.shapes import ChallengeListed, Comparison, DailyShown
from whist.store.players import Player
from whist.tables.refusal import NotFound
from whist.tables.shapes import View
from whist.web.context import KnownPlayer, TheSite, Visitor, view_response
from whist.web.fields import GameName, Name
from whist.web.limits import MAX_CHALLENGE_HANDS
from whist.web.request_checks import address_of
from whist.web.routes.invitations import Link, invitation_to

router = APIRouter(prefix="/api", tags=["duplicate"])


class Named(BaseModel):
    name: Name | None = None


class NewChallenge(Named):
    hands: list[str] = Field(min_length=1, max_length=MAX_CHALLENGE_HANDS)


class ChallengeLink(Link):
    id: str


class ChallengeShown(ChallengeLink, Comparison):
    pass


@router.post("/daily", response_model=View)
async def play_daily(site: TheSite, player: KnownPlayer, game: GameName = DEFAULT.name) -> Response:
    """The caller's table for today's deals."""
    return view_response(await daily.table(site.club, player, named(game)), player)


@router.get("/daily")
async def read_today(site: TheSite, visitor: Visitor, game: GameName = DEFAULT.name) -> DailyShown:
    """How the caller stands in today's deals."""
    return await daily.results(site.club, clock.today(), visitor, named(game))


@router.get("/daily/{day}")
async def read_day(
    day: str, site: TheSite, visitor: Visitor, game: GameName = DEFAULT.name
) -> DailyShown:
    """How the caller stands in a day's deals."""
    try:
        asked = date.fromisoformat(day)
    except ValueError:
        raise NotFound("no_such_day", "There is no such day. Write one like 2026-12-25.") from None
    return await daily.results(site.club, asked, visitor, named(game))


@router.post("/challenges")
async def create_challenge(
    body: NewChallenge, request: Request, site: TheSite, player: KnownPlayer
) -> ChallengeLink:
    """A link with which others can play these deals."""
    site.limits.new_tables.spend(address_of(request.scope))
    challenge_id = await challenges.create(site.club, player, body.hands)
    await site.club.players.rename(player, body.name)
    link = invitation_to("challenge", challenge_id, request, site)
    return {**link, "id": challenge_id}


@router.post("/challenges/{challenge_id}/table", response_model=View)
async def play_challenge(
    challenge_id: str, site: TheSite, player: KnownPlayer, body: Named | None = None
) -> Response:
    """The caller's table for a challenge."""
    name = body.name if body and body.name else player.name
    live = await challenges.table(site.club, challenge_id, Player(player.id, name))
    await site.club.players.rename(player, name)
    return view_response(live, player)


@router.get("/challenges/{challenge_id}")
async def read_challenge(
    challenge_id: str, request: Request, site: TheSite, visitor: Visitor
) -> ChallengeShown:
    """Everyone's results, on the deals that the caller has finished."""
    comparison = await challenges.comparison(site.club, challenge_id, visitor)
    link = invitation_to("challenge", challenge_id, request, site)
    return {"id": challenge_id, **link, **comparison}


@router.get("/me/challenges")
async def list_challenges(site: TheSite, player: KnownPlayer) -> list[ChallengeListed]:
    """The challenges that the caller made or took up."""
    return await challenges.of_player(site.club, player)
