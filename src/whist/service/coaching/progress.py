"""A person's history and statistics."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Any

from whist import coach
from whist.coach import classic
from whist.games import GAMES
from whist.service.club import Club
from whist.service.coaching.analysis import Seated, is_due
from whist.service.portable import clock
from whist.service.portable.results import GameResults, by_game, is_open, past_hands, won
from whist.service.portable.shapes import PastHand, ProgressShown
from whist.service.processes.budget import FEW_RESULTS
from whist.store import analyses, history
from whist.store.analyses import is_outdated
from whist.store.database import Database
from whist.store.players import Player
from whist.tables.records import Result
from whist.tables.stored_values import Kind, Mark, Mode

_CLASSIC = classic.VARIANT.name
_OTHER_GAMES = [name for name in GAMES if name != _CLASSIC]
_REVIEWED_UNASKED = 20
"""How many of the latest hands the coach reviews, to find the tips that a person misses."""
_VERDICTS_READ = 200
_READ_AT_ONCE = 10
"""Hands, whose verdicts take a few milliseconds to unpack."""


async def statistics(club: Club, player: Player) -> ProgressShown:
    hands = await club.database.read(history.count, player.id, [_CLASSIC])
    reading = partial(_statistics, player.id, club.analysis.has_solver)
    shown, pars, reviews = await club.budget.read(reading, little=hands <= FEW_RESULTS)
    club.analysis.catch_up(player.id, pars, reviews)
    return shown


async def history_page(
    club: Club, player: Player, offset: int, limit: int, *, all_reviewed: bool
) -> tuple[int, list[PastHand]]:
    """How many hands there are, and some of them, newest first."""
    games = [*GAMES] if all_reviewed else [_CLASSIC]
    total, results = await club.database.read(history.page, player.id, games, offset, limit)
    return total, past_hands(results)


async def in_other_games(club: Club, player: Player) -> list[GameResults]:
    hands = await club.database.read(history.count, player.id, _OTHER_GAMES)
    return await club.budget.read(partial(_by_game, player.id), little=hands <= FEW_RESULTS)


async def _by_game(player: str, database: Database) -> list[GameResults]:
    return by_game(await database.read(history.of_player, player, _OTHER_GAMES))


async def _statistics(
    player: str, has_solver: bool, database: Database
) -> tuple[ProgressShown, list[Seated], list[Seated]]:
    """With the hands whose par, and those whose review, they still lack."""
    results = await database.read(history.of_player, player, [_CLASSIC])
    # A practice that began in mid-hand is partly someone else's result.
    results = [result for result in results if not (result.brief.cards_given or result.absent)]
    dealt = [result for result in results if Mark.REPLAY not in result.marks]
    recent = [result for result in reversed(dealt) if is_open(result)][:_VERDICTS_READ]
    verdicts: dict[str, list[coach.Verdict]] = {}
    reviews: list[Seated] = []
    async for result, made in _with_analyses(database, recent):
        own = verdicts[result.hand_id] = _own_verdicts(result, made)
        is_wanted = len(verdicts) <= _REVIEWED_UNASKED or any(map(is_outdated, made.values()))
        is_own = Mark.STAND_IN not in result.marks
        if is_wanted and is_own and _is_unfinished(own, made, has_solver):
            reviews.append((result.hand_id, result.seat))
    pars = [(result.hand_id, result.seat) for result in reversed(results) if _awaits_par(result)]
    summed = coach.progress([_for_coach(result) for result in results], verdicts)
    pending = len({hand_id for hand_id, _ in pars + reviews})
    return {**summed.as_json(), "pending": pending}, pars, reviews


async def _with_analyses(
    database: Database, results: list[Result]
) -> AsyncIterator[tuple[Result, dict[str, Any]]]:
    for start in range(0, len(results), _READ_AT_ONCE):
        some = results[start : start + _READ_AT_ONCE]
        made = await database.read(analyses.of_hands, [result.hand_id for result in some])
        for result in some:
            yield result, made[result.hand_id]


def _is_unfinished(verdicts: list[coach.Verdict], made: dict[str, Any], has_solver: bool) -> bool:
    parts = [analyses.card_part(verdict.index) for verdict in verdicts]
    return len(parts) < 13 or any(is_due(made, part, has_solver) for part in parts)


def _awaits_par(result: Result) -> bool:
    """Par is played among the same level again, so a hand with people or engines has none."""
    return result.par is None and result.brief.mode is Mode.SOLO and not result.brief.engines


def _own_verdicts(result: Result, made: dict[str, Any]) -> list[coach.Verdict]:
    cards = [made[part] for part in map(analyses.card_part, range(52)) if part in made]
    return [coach.Verdict.from_json(card) for card in cards if card["seat"] == result.seat]


def _for_coach(result: Result) -> coach.HandRecord:
    brief = result.brief
    return coach.HandRecord(
        id=result.hand_id,
        when=clock.moment(result.finished),
        mode=brief.mode or Mode.SOLO,
        level=brief.level or "normal",
        tricks=result.tricks,
        par=result.par,
        marks=result.marks,
        won_game=won(result, brief.game_winner),
        won_rubber=won(result, brief.rubber_winner),
        kind=brief.kind or Kind.GAME,
        table=result.table_id,
        with_engine=bool(brief.engines),
        games_before=result.games_before,
    )
