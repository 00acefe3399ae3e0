"""The deal of the day: in each game, the same four deals for everyone on a server."""

import hmac
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from statistics import fmean

from whist.games import DEFAULT, Variant
from whist.service.club import Club
from whist.service.coaching.analysis import Backlog
from whist.service.coaching.attempts import attempt_table, read_series, standing_in
from whist.service.play.live_table import LiveTable
from whist.service.portable import clock
from whist.service.portable.shapes import DailyDeal, DailyField, DailyShown, DailyTotal
from whist.store.database import Database
from whist.store.players import Player
from whist.tables.actions.opening import home_seat
from whist.tables.events.terms import Opened
from whist.tables.records import Result
from whist.tables.refusal import NotFound
from whist.tables.stored_values import Kind, Mode, Programme, SetDeal

_DEALS = "ESWN"
"""Each is named after its dealer in classic Whist."""
_LEVEL = "hard"


def deal_numbers(secret: str, day: date, variant: Variant = DEFAULT) -> list[int]:
    """Without the server's secret, no day's numbers say anything of another's, or another game's.

    The deal goes round the table, from the second seat.
    """
    series, seats = _series(day, variant), variant.rules_type().players

    def number(place: int, name: str) -> int:
        digest = hmac.digest(secret.encode(), f"{series} {name}".encode(), "sha256")
        return int.from_bytes(digest[:16], "big") * seats + place % seats

    return [number(place, name) for place, name in enumerate(_DEALS, 1)]


def _series(day: date, variant: Variant) -> str:
    """Classic Whist's attempts have always been stored under the day alone."""
    return str(day) if variant is DEFAULT else f"{day} {variant.name}"


async def table(club: Club, player: Player, variant: Variant = DEFAULT) -> LiveTable:
    """Each deal is the first of a game under the usual rules."""
    day, game = clock.today(), variant.new_game()
    deals = tuple(
        SetDeal(game.deal(number).stored(), str(number), home_seat(game.rules), _LEVEL)
        for number in deal_numbers(club.daily_secret, day, variant)
    )
    programme = Programme(day.isoformat(), deals, secret_on=day)
    opened = Opened.of(Mode.SOLO, _LEVEL, variant, game.rules, Kind.DAILY, programme)
    return await attempt_table(club, player, _series(day, variant), opened)


async def results(
    club: Club, day: date, player: Player | None, variant: Variant = DEFAULT
) -> DailyShown:
    if day > clock.today():
        raise NotFound("no_such_day", "That day has not come yet.")
    numbers, over = deal_numbers(club.daily_secret, day, variant), day < clock.today()
    reading = partial(_results, day, variant, numbers, over, player)
    shown, backlog = await read_series(club, _series(day, variant), reading)
    club.analysis.catch_up(f"daily {shown['table']}", backlog)
    return shown


async def _results(
    day: date,
    variant: Variant,
    numbers: list[int],
    over: bool,
    player: Player | None,
    database: Database,
) -> tuple[DailyShown, Backlog]:
    """With the hands for which Hard's result is still to be found."""
    standing = await standing_in(database, _series(day, variant), len(numbers), player)
    own, rivals = standing.own, [_on_the_day(other, day) for other in standing.others]
    unrated = [(result.hand_id, result.seat) for result in own if result.par is None]
    finished = standing.status == "finished"
    shown: DailyShown = {
        "game": variant.name,
        "title": variant.title,
        "measure": variant.measure,
        "day": day,
        "ends": datetime.combine(day + timedelta(days=1), time(), UTC),
        "over": over,
        "status": standing.status,
        "table": standing.table,
        "deals": [
            _deal(at, own, rivals, str(number) if over else None)
            for at, number in enumerate(numbers)
        ],
        "total": _total(own, rivals, day) if finished else None,
        "pending": bool(unrated),
        "share": _share(own, day, variant) if finished and not unrated else None,
    }
    return shown, Backlog(pars=unrated)


def _on_the_day(results: list[Result], day: date) -> list[int]:
    """Once the day is over its deals can be looked up, so later hands are not compared."""
    return [result.outcome for result in results if clock.moment(result.finished).date() <= day]


def _field(outcomes: list[int]) -> DailyField:
    mean = round(fmean(outcomes), 2) if outcomes else None
    return {"players": len(outcomes), "mean": mean, "best": max(outcomes, default=None)}


def _deal(at: int, own: list[Result], rivals: list[list[int]], number: str | None) -> DailyDeal:
    mine = own[at] if at < len(own) else None
    return {
        "tricks": mine.tricks if mine else None,
        "points": mine.points if mine else None,
        "hard": mine.par if mine else None,
        "others": _field([rival[at] for rival in rivals if at < len(rival)]) if mine else None,
        "hand_id": mine.hand_id if mine and number else None,
        "deal_number": number,
    }


def _total(own: list[Result], rivals: list[list[int]], day: date) -> DailyTotal:
    outcome = sum(result.outcome for result in own)
    pars = [result.par for result in own if result.par is not None]
    totals = [sum(rival) for rival in rivals if len(rival) == len(own)]
    in_time = len(_on_the_day(own, day)) == len(own)
    return {
        "tricks": sum(result.tricks for result in own),
        "points": None if own[0].points is None else outcome,
        "hard": sum(pars) if len(pars) == len(own) else None,
        "others": _field(totals),
        "rank": 1 + sum(total > outcome for total in totals) if in_time else None,
    }


def _share(own: list[Result], day: date, variant: Variant) -> str:
    """Only differences from Hard: a count of tricks would tell how good the cards are."""
    margins = [result.outcome - (result.par or 0) for result in own]
    signs = " ".join("▲" if margin > 0 else "▼" if margin < 0 else "●" for margin in margins)
    margin = sum(margins)
    size = f"{abs(margin)} {variant.measure.removesuffix('s' * (abs(margin) == 1))}"
    verdict = f"{size} {'ahead of' if margin > 0 else 'behind'}" if margin else "Level with"
    return f"{variant.title}, deal of the day, {day}\n{signs}\n{verdict} Hard"
