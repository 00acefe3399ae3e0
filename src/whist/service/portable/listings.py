"""The games that there are, and the tables to come back to, as the API lists them."""

from datetime import datetime

from typing_extensions import TypedDict

from whist.games import GAMES, Seat, Side, side_of
from whist.service.portable import clock
from whist.tables.records import Listed
from whist.tables.stored_values import Kind, Mode, by_side
from whist.tables.table import Phase


class ReadyMade(TypedDict):
    title: str
    rules: dict[str, bool | int | str | None]
    """All of them, with `players`."""


class GameOffered(TypedDict):
    name: str
    title: str
    partnership: bool
    reviewed: bool
    """Whether the coach reviews its hands."""
    rules: dict[str, list[bool | int | str | None]]
    """Each rule's possible values, the default first."""
    ready_made: list[ReadyMade]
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


def games_offered() -> GamesOffered:
    offered = [
        GameOffered(
            name=variant.name,
            title=variant.title,
            partnership=variant.rules_type.partnership,
            reviewed=variant.reviewed,
            rules={rule: list(values) for rule, values in variant.rules_type.choices().items()},
            ready_made=[
                ReadyMade(title=title, rules=rules.as_json())
                for players in variant.rules_type.choices()["players"]
                for title, rules in variant.ready_made(players).items()
            ],
        )
        for variant in GAMES.values()
    ]
    return GamesOffered(games=offered)


def table_listed(table: Listed, player_id: str) -> TableListed:
    summary = table.summary
    seat = next((member.seat for member in summary.members if member.player == player_id), None)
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
    )
