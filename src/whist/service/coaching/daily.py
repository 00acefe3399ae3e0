"""The deal of the day: the same four deals for everyone on a server."""

import hmac
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from statistics import fmean

from whist.coach import classic
from whist.rules import Deal, Seat
from whist.service.club import Club
from whist.service.coaching.analysis import Seated
from whist.service.coaching.attempts import attempt_table, read_series, standing_in
from whist.service.play.live_table import LiveTable
from whist.service.portable import clock
from whist.service.portable.shapes import DailyDeal, DailyField, DailyShown, DailyTotal
from whist.store.database import Database
from whist.store.players import Player
from whist.tables.records import Result
from whist.tables.refusal import NotFound
from whist.tables.stored_values import Kind, Programme, SetDeal

_DEALERS = (Seat.EAST, Seat.SOUTH, Seat.WEST, Seat.NORTH)
_LEVEL = "hard"


def deal_numbers(secret: str, day: date) -> list[int]:
    """Without the server's secret, no day's numbers say anything of another's."""

    def number(dealer: Seat) -> int:
        digest = hmac.digest(secret.encode(), f"{day} {dealer}".encode(), "sha256")
        return int.from_bytes(digest[:16], "big") * 4 + dealer.ordinal

    return [number(dealer) for dealer in _DEALERS]


async def table(club: Club, player: Player) -> LiveTable:
    day = clock.today()
    deals = tuple(
        SetDeal(classic.stored(Deal.from_number(number)), str(number), "S", _LEVEL)
        for number in deal_numbers(club.daily_secret, day)
    )
    programme = Programme(day.isoformat(), deals, secret_on=day)
    return await attempt_table(club, player, Kind.DAILY, programme)


async def results(club: Club, day: date, player: Player | None) -> DailyShown:
    if day > clock.today():
        raise NotFound("no_such_day", "That day has not come yet.")
    numbers, over = deal_numbers(club.daily_secret, day), day < clock.today()
    reading = partial(_results, day, numbers, over, player)
    shown, unrated = await read_series(club, day.isoformat(), reading)
    club.analysis.catch_up(f"daily {shown['table']}", unrated, [])
    return shown


async def _results(
    day: date, numbers: list[int], over: bool, player: Player | None, database: Database
) -> tuple[DailyShown, list[Seated]]:
    """With the hands for which Hard's result is still to be found."""
    standing = await standing_in(database, day.isoformat(), len(_DEALERS), player)
    own, rivals = standing.own, [_on_the_day(other, day) for other in standing.others]
    unrated = [(result.hand_id, result.seat) for result in own if result.par is None]
    finished = standing.status == "finished"
    shown: DailyShown = {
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
        "share": _share(own, day) if finished and not unrated else None,
    }
    return shown, unrated


def _on_the_day(results: list[Result], day: date) -> list[int]:
    """Once the day is over its deals can be looked up, so later hands are not compared."""
    return [result.tricks for result in results if clock.moment(result.finished).date() <= day]


def _field(tricks: list[int]) -> DailyField:
    mean = round(fmean(tricks), 2) if tricks else None
    return {"players": len(tricks), "mean": mean, "best": max(tricks, default=None)}


def _deal(at: int, own: list[Result], rivals: list[list[int]], number: str | None) -> DailyDeal:
    mine = own[at] if at < len(own) else None
    return {
        "tricks": mine.tricks if mine else None,
        "hard": mine.par if mine else None,
        "others": _field([rival[at] for rival in rivals if at < len(rival)]) if mine else None,
        "hand_id": mine.hand_id if mine and number else None,
        "deal_number": number,
    }


def _total(own: list[Result], rivals: list[list[int]], day: date) -> DailyTotal:
    tricks = sum(result.tricks for result in own)
    pars = [result.par for result in own if result.par is not None]
    totals = [sum(rival) for rival in rivals if len(rival) == len(own)]
    in_time = len(_on_the_day(own, day)) == len(own)
    return {
        "tricks": tricks,
        "hard": sum(pars) if len(pars) == len(own) else None,
        "others": _field(totals),
        "rank": 1 + sum(total > tricks for total in totals) if in_time else None,
    }


def _share(own: list[Result], day: date) -> str:
    """Only differences from Hard: a count of tricks would tell how good the cards are."""
    margins = [result.tricks - (result.par or 0) for result in own]
    signs = " ".join("▲" if margin > 0 else "▼" if margin < 0 else "●" for margin in margins)
    margin = sum(margins)
    tricks = f"{abs(margin)} trick{'s' * (abs(margin) != 1)}"
    verdict = f"{tricks} {'ahead of' if margin > 0 else 'behind'}" if margin else "Level with"
    return f"Whist, deal of the day, {day}\n{signs}\n{verdict} Hard"
