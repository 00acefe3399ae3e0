"""A person's history and statistics."""

import time
from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import Any

from whist.coach.improving import HandLosses
from whist.coach.verdict import Verdict
from whist.games import DEFAULT, GAMES, named
from whist.service.club import Club
from whist.service.coaching.analysis import Backlog, Seated, is_due
from whist.service.coaching.puzzles import InTheClub
from whist.service.portable import progress, puzzles
from whist.service.portable.results import GameResults, by_game, past_hands
from whist.service.portable.shapes import Improving, PastHand, ProgressShown, Suggestion
from whist.service.processes.budget import FEW_RESULTS
from whist.store import analyses, hands, history
from whist.store.analyses import is_outdated
from whist.store.database import Database
from whist.store.players import Player
from whist.tables.records import Result
from whist.tables.stored_values import Mark, Mode

_OTHER_GAMES = [name for name in GAMES if name != DEFAULT.name]
_READ_AT_ONCE = 10
"""Hands, whose verdicts take a few milliseconds to unpack."""

_Made = dict[str, Any]


async def statistics(club: Club, player: Player, game: str = DEFAULT.name) -> ProgressShown:
    played = await club.database.read(history.count, player.id, [game])
    reading = partial(_statistics, player.id, game, club.analysis.has_solver)
    shown, backlog = await club.budget.read(reading, little=played <= FEW_RESULTS)
    club.analysis.catch_up(f"{player.id} {game}", backlog)
    return shown


async def improving(club: Club, player: Player) -> Improving:
    played = await club.database.read(history.count, player.id, [*GAMES])
    reading = partial(_improving, player.id)
    shown, backlog = await club.budget.read(reading, little=played <= FEW_RESULTS)
    club.analysis.catch_up(player.id, backlog)
    return shown


async def suggestion(club: Club, player: Player) -> Suggestion | None:
    """For the home page, so it reads little and starts nothing."""
    database, results = club.database, list[Result]()
    if game := await database.read(history.latest_game, player.id):
        _, results = await database.read(history.page, player.id, [game], 0, progress.LATELY)
    verdicts = {
        it.hand_id: _own_verdicts(it, made) async for it, made in _with_analyses(database, results)
    }
    due = (await puzzles.overview(InTheClub(club, player)))["due"]
    return progress.suggestion(due, results, verdicts, time.time())


async def history_page(
    club: Club, player: Player, game: str, offset: int, limit: int
) -> tuple[int, list[PastHand]]:
    """How many hands there are, and some of them, newest first."""
    total, results = await club.database.read(history.page, player.id, [game], offset, limit)
    return total, past_hands(results)


async def in_other_games(club: Club, player: Player) -> list[GameResults]:
    played = await club.database.read(history.count, player.id, _OTHER_GAMES)
    return await club.budget.read(partial(_by_game, player.id), little=played <= FEW_RESULTS)


async def _by_game(player: str, database: Database) -> list[GameResults]:
    return by_game(await database.read(history.of_player, player, _OTHER_GAMES))


async def _improving(player: str, database: Database) -> tuple[Improving, Backlog]:
    games, due = [], list[Result]()
    for game, own in progress.unaided(await database.read(history.of_player, player)).items():
        stored = await database.read(history.losses, player, [it.hand_id for it in own])
        losses = {hand_id: HandLosses(**it) for hand_id, it in stored.items()}
        games.append(progress.improving(game, own, losses))
        due += progress.unjudged(own, losses)
    return {"games": games}, Backlog(losses=_seated(due))


async def _statistics(
    player: str, game: str, has_solver: bool, database: Database
) -> tuple[ProgressShown, Backlog]:
    variant, results = named(game), await database.read(history.of_player, player, [game])
    solves = has_solver and variant.solver is not None
    verdicts: dict[str, list[Verdict]] = {}
    reviews: list[Result] = []
    async for result, made in _with_analyses(database, progress.to_learn_from(results)):
        verdicts[result.hand_id] = _own_verdicts(result, made)
        is_wanted = len(verdicts) <= progress.REVIEWED_UNASKED
        is_wanted |= any(map(is_outdated, made.values()))
        is_own = Mark.STAND_IN not in result.marks
        if is_wanted and is_own and await _is_unfinished(database, result, made, solves):
            reviews.append(result)
    rated = [*filter(_has_a_par, reversed(progress.played_whole(results)))]
    pars = [it for it in rated if it.par is None]
    averages = [it for it in rated if it.average_par is None and not variant.yardstick.average_par]
    pending = len({it.hand_id for it in (*pars, *reviews, *averages)})
    backlog = Backlog(_seated(pars), _seated(reviews), _seated(averages))
    return {**progress.statistics(game, results, verdicts), "pending": pending}, backlog


async def _with_analyses(
    database: Database, results: list[Result]
) -> AsyncIterator[tuple[Result, _Made]]:
    for start in range(0, len(results), _READ_AT_ONCE):
        some = results[start : start + _READ_AT_ONCE]
        made = await database.read(analyses.of_hands, [result.hand_id for result in some])
        for result in some:
            yield result, made[result.hand_id]


async def _is_unfinished(database: Database, result: Result, made: _Made, solves: bool) -> bool:
    hand = await database.read(hands.find, result.hand_id)
    moves = hand.record.moves_chosen_by(result.seat) if hand else []
    return any(is_due(made, analyses.card_part(index), solves) for index in moves)


def _has_a_par(result: Result) -> bool:
    """Par is played among the same level again, so a hand with people or engines has none."""
    return result.brief.mode is Mode.SOLO and not result.brief.engines


def _own_verdicts(result: Result, made: _Made) -> list[Verdict]:
    cards = filter(analyses.is_verdict, made.values())
    own = (Verdict.from_json(card) for card in cards if card["seat"] == result.seat)
    return sorted(own, key=lambda verdict: verdict.index)


def _seated(results: Sequence[Result]) -> list[Seated]:
    return [(result.hand_id, result.seat) for result in results]
