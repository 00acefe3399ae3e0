"""The games that can be played, and one's own results in them."""

from fastapi import APIRouter
from pydantic import BaseModel

from whist.games import named
from whist.service.coaching import progress
from whist.service.portable.listings import GamesOffered, RulesSettled, games_offered, rules_settled
from whist.service.portable.results import GameResults
from whist.tables.refusal import by_the_rules
from whist.web.context import KnownPlayer, TheSite
from whist.web.fields import GameName, RulesAsked

router = APIRouter(prefix="/api", tags=["games"])


class RulesTried(BaseModel):
    game: GameName
    rules: RulesAsked | None = None
    change: RulesAsked | None = None


class ResultsByGame(BaseModel):
    games: list[GameResults]


class EngineOffered(BaseModel):
    name: str
    games: list[str]


class EnginesOffered(BaseModel):
    engines: list[EngineOffered]


@router.get("/games")
async def list_games(sets: bool = True) -> GamesOffered:
    """Every game, with its numbers of players and its house rules. `sets` are most of it."""
    return games_offered(sets)


@router.post("/rules")
async def settle_rules(body: RulesTried) -> RulesSettled:
    """The playable rules nearest to `rules` after a `change`, in plain words. Nothing is kept."""
    with by_the_rules():
        return rules_settled(named(body.game), dict(body.rules or {}), dict(body.change or {}))


@router.get("/engines")
async def list_engines(site: TheSite) -> EnginesOffered:
    """The outside engines that can take a seat here, and the games that each plays."""
    on_offer = site.club.computer.engines.on_offer.items()
    return EnginesOffered(
        engines=[EngineOffered(name=it, games=[*games]) for it, games in on_offer]
    )


@router.get("/me/games")
async def read_results_by_game(site: TheSite, player: KnownPlayer) -> ResultsByGame:
    """The caller's results in each game but classic Whist."""
    return ResultsByGame(games=await progress.in_other_games(site.club, player))
