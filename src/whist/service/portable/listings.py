"""The games that there are, and the tables to come back to, as the API lists them."""

import time
from collections.abc import Mapping
from datetime import datetime

from typing_extensions import TypedDict

from whist.games import GAMES, Rules, Seat, Side, Variant, side_of
from whist.games.choosing import line_of, settle, title_of
from whist.service.portable import clock
from whist.tables.records import Listed
from whist.tables.stored_values import Kind, Mode, by_side
from whist.tables.table import Phase

_DAYS_OF_REMINDING = 7
"""After a hand was dealt or ended. An evening that broke up in mid-game must not nag for ever."""


class RulesTold(TypedDict):
    title: str | None
    """That of the ready-made set which they are."""
    rules: dict[str, bool | int | str | None]
    """All of them, with `players`."""
    line: str
    """What will be played, and about how long it takes."""
    idle: list[str]
    """The rules that there is no point in choosing, the others being as they are."""


class RulesSettled(RulesTold):
    note: str
    """Why they are not quite what was asked for. Empty if they are."""


class GameOffered(TypedDict):
    name: str
    title: str
    partnership: bool
    rules: dict[str, list[bool | int | str | None]]
    """Each rule's possible values, the default first."""
    ready_made: list[RulesTold]
    """One for each set of house rules with a title, at each number of players that it suits."""


class GamesOffered(TypedDict):
    games: list[GameOffered]


class TableListed(TypedDict):
    id: str
    mode: Mode
    kind: Kind
    phase: Phase
    names: list[str]
    score: dict[str, int]
    side: Side | None
    target: int | None
    game: str
    seats: list[Seat]
    out: list[Seat]
    won_by: list[Side]
    updated: datetime
    finished: bool
    name: str | None
    """Only a kept table has one."""
    leisure: bool
    others: list[str]
    """The names of those who have a seat on another device."""
    waiting_for: list[str]
    your_turn: bool
    with_others: bool
    """Whether anyone on another device is in the room."""
    remind: bool
    """It is the caller's turn, and somebody may well be waiting. It is worth a badge."""


def games_offered(sets: bool = True) -> GamesOffered:
    offered = [
        GameOffered(
            name=variant.name,
            title=variant.title,
            partnership=variant.rules_type.partnership,
            rules={rule: list(values) for rule, values in variant.rules_type.choices().items()},
            ready_made=[
                _told(variant, rules)
                for players in variant.rules_type.choices()["players"]
                for rules in variant.ready_made(players).values()
                if sets
            ],
        )
        for variant in GAMES.values()
    ]
    return GamesOffered(games=offered)


def rules_settled(
    variant: Variant, rules: Mapping[str, object], change: Mapping[str, object]
) -> RulesSettled:
    settled = settle(variant, rules, change)
    return {**_told(variant, settled.rules), "note": settled.note}


def _told(variant: Variant, rules: Rules) -> RulesTold:
    return RulesTold(
        title=title_of(variant, rules),
        rules=rules.as_json(),
        line=line_of(variant, rules),
        idle=rules.idle,
    )


def table_listed(table: Listed, player_id: str) -> TableListed:
    summary = table.summary
    seat = next((member.seat for member in summary.members if member.player == player_id), None)
    your_turn = any(member.player == player_id for member in table.waiting_for)
    return TableListed(
        id=table.table_id,
        mode=summary.mode,
        kind=summary.kind,
        phase=summary.phase,
        names=[member.name for member in summary.members],
        score=by_side(summary.score),
        side=side_of(seat) if seat else None,
        target=summary.target,
        game=summary.game,
        seats=list(summary.seats),
        out=list(summary.out),
        won_by=list(summary.won_by),
        updated=clock.moment(table.updated),
        finished=summary.finished,
        name=summary.name,
        leisure=summary.leisure,
        others=[it.name for it in summary.members if it.seat and it.player != player_id],
        waiting_for=[member.name for member in table.waiting_for],
        your_turn=your_turn,
        with_others=table.is_between_devices,
        remind=your_turn and table.is_between_devices and not _is_abandoned(table),
    )


def _is_abandoned(table: Listed) -> bool:
    if table.summary.leisure:
        return False
    days = (time.time() - table.updated) / (24 * 3600)
    return days > (1 if table.summary.phase is Phase.LOBBY else _DAYS_OF_REMINDING)
