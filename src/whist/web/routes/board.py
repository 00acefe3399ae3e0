"""The analysis board. A GET's query is a position's link: see docs/programmers/analysis.md."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from whist.coach.shapes import VerdictShown
from whist.games.solver import NoSolver
from whist.service.coaching.reviewing import SOLVER_SECONDS
from whist.service.play.tables import CHANCE
from whist.service.portable import board
from whist.service.processes.workers import TooHard
from whist.tables.refusal import Refusal
from whist.tables.shapes import View
from whist.web.context import KnownPlayer, TheSite, view_response
from whist.web.fields import Level
from whist.web.request_checks import address_of

router = APIRouter(prefix="/api/analysis", tags=["analysis"])


async def _query(request: Request) -> str:
    return request.url.query


Link = Annotated[str, Depends(_query)]


class PlayOut(BaseModel):
    position: str
    level: Level = "normal"


@router.get("")
async def read_board(link: Link, site: TheSite) -> board.BoardShown:
    """The position, with what may be done after each of its moves."""
    return await site.club.budget.answer(partial(board.board, link), little=board.is_quick(link))


@router.get("/cards")
async def read_typed_cards(text: str, whose: str = "that hand") -> board.CardsShown:
    """The cards that a person means by some text."""
    return board.cards(text, whose)


@router.get("/values")
async def read_values(link: Link, site: TheSite) -> board.ValuesShown:
    """What each legal move is worth, by what the seat on turn knows, and Hint's choice."""
    return await site.club.budget.answer(partial(board.values, link))


@router.get("/verdict")
async def read_verdict(link: Link, site: TheSite) -> VerdictShown:
    """The coach's verdict on the last move."""
    return await site.club.budget.answer(partial(board.verdict, link))


@router.get("/unseen")
async def read_unseen(link: Link, site: TheSite) -> board.WhereaboutsShown:
    """Where the cards probably lie that the seat on turn cannot see."""
    return await site.club.budget.answer(partial(board.unseen, link))


@router.get("/all-seen")
async def read_all_seen(link: Link, site: TheSite) -> board.AllSeenShown:
    """For each legal card, its side's tricks if all see every card and play perfectly."""
    try:
        return await site.club.budget.answer(partial(board.all_seen, link), within=SOLVER_SECONDS)
    except TooHard:
        raise Refusal(
            "too_hard", "This deal is too unusual to solve with all cards seen."
        ) from None
    except NoSolver as lack:
        raise Refusal("no_solver", str(lack)) from None


@router.post("/table", response_model=View)
async def play_out(request: Request, body: PlayOut, site: TheSite, player: KnownPlayer) -> Response:
    """Open a practice table at the position, with the caller in the seat on turn."""
    site.limits.new_tables.spend(address_of(request.scope))
    opening = partial(board.table, body.position, body.level, CHANCE.getrandbits(32))
    opened = await site.club.budget.answer(opening)
    return view_response(await site.club.tables.create(player, opened), player)
