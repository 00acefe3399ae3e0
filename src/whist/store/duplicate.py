"""Challenges, and each player's one attempt at a challenge or at a day's deals."""

import time
from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, func, insert, or_, select

from whist.games import DEFAULT, Rules, Seat, Standing, Variant, named
from whist.store import codec
from whist.store.schema import attempts, challenges, hands, members, players
from whist.tables.stored_values import Mode, Stored


@dataclass(frozen=True, slots=True)
class Attempt:
    series: str
    player_id: str
    table_id: str
    given_up: bool
    begun: float
    first_result: int | None
    """When its first hand was finished."""


@dataclass(frozen=True, slots=True)
class ChallengeDeal:
    """Kept with the challenge, which may outlive the hand that it was made from."""

    deal: Stored
    number: str | None
    seat: Seat
    level: str | None
    mode: Mode | None
    game: str = DEFAULT.name
    options: Stored | None = None
    standing: Standing | None = None


@dataclass(frozen=True, slots=True)
class Challenge:
    id: str
    player_id: str | None
    """None, with no name and no hands, once the challenger has deleted their data."""
    name: str | None
    created: int
    hand_ids: tuple[str, ...]
    deals: tuple[ChallengeDeal, ...]
    takers: int

    @property
    def variant(self) -> Variant:
        return named(self.deals[0].game)

    @property
    def rules(self) -> Rules:
        """All its deals have the same."""
        rules_type, options = self.variant.rules_type, self.deals[0].options
        return rules_type.from_stored(options) if options else rules_type()


def begin_attempt(connection: Connection, table_id: str, *, series: str, player_id: str) -> None:
    """Raises `Conflict` for a second attempt."""
    row = {"series": series, "player_id": player_id, "table_id": table_id, "begun": time.time()}
    connection.execute(insert(attempts), row)


def attempt(connection: Connection, series: str, player_id: str) -> Attempt | None:
    own = (attempts.c.series == series) & (attempts.c.player_id == player_id)
    return next(iter(_attempts(connection, own)), None)


def attempts_at(connection: Connection, series: str) -> list[Attempt]:
    return _attempts(connection, attempts.c.series == series)


def attempts_of(connection: Connection, player_id: str) -> list[Attempt]:
    return _attempts(connection, attempts.c.player_id == player_id)


def _attempts(connection: Connection, wanted: ColumnElement[bool]) -> list[Attempt]:
    at_table = members.c.table_id == attempts.c.table_id
    seated = select(members).where(at_table, members.c.in_room).exists()
    first = select(func.min(hands.c.finished)).where(hands.c.table_id == attempts.c.table_id)
    query = select(attempts, seated.label("seated"), first.scalar_subquery().label("first"))
    return [
        Attempt(row.series, row.player_id, row.table_id, not row.seated, row.begun, row.first)
        for row in connection.execute(query.where(wanted))
    ]


def add_challenge(
    connection: Connection, id: str, player_id: str, deals: Mapping[str, ChallengeDeal]
) -> None:
    """`deals` are by the id of the challenger's hand."""
    row = {
        "id": id,
        "player_id": player_id,
        "created": int(time.time()),
        "hand_ids": " ".join(deals),
        "deals": codec.encode(list(deals.values())),
    }
    connection.execute(insert(challenges), row)


def challenge(connection: Connection, challenge_id: str) -> Challenge | None:
    return next(iter(_challenges(connection, challenges.c.id == challenge_id)), None)


def challenges_of(connection: Connection, player_id: str) -> list[Challenge]:
    taken = select(attempts.c.series).where(attempts.c.player_id == player_id)
    return _challenges(
        connection, or_(challenges.c.player_id == player_id, challenges.c.id.in_(taken))
    )


def _challenges(connection: Connection, wanted: ColumnElement[bool]) -> list[Challenge]:
    takers = select(func.count()).where(
        attempts.c.series == challenges.c.id,
        attempts.c.player_id.is_distinct_from(challenges.c.player_id),
    )
    query = select(challenges, players.c.name, takers.scalar_subquery().label("takers"))
    newest_first = query.outerjoin(players).where(wanted).order_by(challenges.c.created.desc())
    return [
        Challenge(
            row.id,
            row.player_id,
            row.name,
            row.created,
            tuple(row.hand_ids.split()),
            codec.decode(tuple[ChallengeDeal, ...], row.deals),
            row.takers,
        )
        for row in connection.execute(newest_first)
    ]
