"""A player's one attempt at a list of deals: the day's, or a challenge's."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from whist.service.club import Club
from whist.service.play.live_table import LiveTable
from whist.service.portable.shapes import Status
from whist.service.processes.budget import FEW_RESULTS
from whist.store import duplicate, history
from whist.store.database import Database
from whist.store.errors import Conflict
from whist.store.players import Player
from whist.tables.events.terms import Opened
from whist.tables.records import Result
from whist.tables.refusal import Refusal

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Standing:
    """How far the caller has come, and each player's results in the order of the deals."""

    status: Status
    table: str | None
    own: list[Result]
    others: list[list[Result]]


async def attempt_table(club: Club, player: Player, series: str, opened: Opened) -> LiveTable:
    """The first call opens the table, and every later one returns to it."""
    attempt = await club.database.read(duplicate.attempt, series, player.id)
    if attempt is None:
        begin = partial(duplicate.begin_attempt, series=series, player_id=player.id)
        try:
            return await club.tables.create(player, opened, beside=begin)
        except Conflict:
            # Another tab was quicker, unless it is the player who has gone.
            attempt = await club.database.read(duplicate.attempt, series, player.id)
            if attempt is None:
                raise
    if attempt.given_up:
        raise Refusal("given_up", "You gave these deals up, and only the first try counts.")
    return await club.tables.look(attempt.table_id, player)


async def read_series(club: Club, series: str, reading: Callable[[Database], Awaitable[T]]) -> T:
    """Work on everyone's results in a series, of which there may be many."""
    hands = await club.database.read(history.count_in_series, series)
    return await club.budget.read(reading, little=hands <= FEW_RESULTS)


async def standing_in(
    database: Database, series: str, deals: int, player: Player | None
) -> Standing:
    caller = player.id if player else ""
    attempt = await database.read(duplicate.attempt, series, caller)
    by_player: dict[str, list[Result]] = {}
    for result in await database.read(history.of_series, series):
        by_player.setdefault(result.player, []).append(result)
    own, others = by_player.pop(caller, []), list(by_player.values())
    if attempt is None:
        return Standing("new", None, own, others)
    table = None if attempt.given_up else attempt.table_id
    status: Status = "finished" if len(own) == deals else "playing" if table else "given_up"
    return Standing(status, table, own, others)
