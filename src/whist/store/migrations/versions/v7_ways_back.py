"""Ways back in for people, and a desk that can record whatever happened in the hall."""

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

import sqlalchemy as sa
from alembic import op

from whist.games import side_of
from whist.store import codec, snapshots
from whist.tables.events import apply
from whist.tables.records import PlayedHand, turns

revision = "7"
down_revision = "6"


def upgrade() -> None:
    _note_whose_turn(op.get_bind())
    op.execute("DELETE FROM snapshots")
    _keep_seasons()
    _keep_pads()
    _describe_devices()
    _put_sittings_in_their_games(op.get_bind())
    _put_sittings_in_order(op.get_bind())
    _give_sittings_their_points(op.get_bind())


def _note_whose_turn(connection: sa.Connection) -> None:
    """At each table that a home page still lists."""
    op.add_column("actions", sa.Column("turns", sa.BigInteger, nullable=False, server_default="0"))
    listed = sa.text("SELECT id FROM tables WHERE NOT finished OR updated > :yesterday")
    since = sa.text(
        "SELECT events FROM actions WHERE table_id = :id AND version > :version ORDER BY version"
    )
    note = sa.text("UPDATE actions SET turns = :turns WHERE table_id = :id AND version = :version")
    for id in connection.scalars(listed, {"yesterday": int(time.time()) - 24 * 3600}).all():
        with suppress(ValueError):  # One damaged log must not keep the whole database shut.
            table = snapshots.latest(connection, id)
            for events in connection.scalars(since, {"id": id, "version": table.version}).all():
                table = apply(table, codec.decode_events(events)).with_next_version()
            connection.execute(note, {"turns": turns(table), "id": id, "version": table.version})


def _keep_pads() -> None:
    of_player = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "pads",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, of_player, nullable=False, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("pad", sa.Text, nullable=False),
        sa.Column("listed", sa.Text, nullable=False),
    )


def _describe_devices() -> None:
    with op.batch_alter_table("tokens") as tokens:
        tokens.add_column(sa.Column("cut_off_by", sa.Text))
        tokens.add_column(sa.Column("description", sa.Text))
        tokens.add_column(sa.Column("last_used", sa.BigInteger))
        tokens.create_foreign_key(
            "cut_off_by_a_player", "players", ["cut_off_by"], ["id"], ondelete="SET NULL"
        )
        tokens.create_index("ix_tokens_cut_off_by", ["cut_off_by"])


_hands = sa.table("hands", *map(sa.column, ("id", "table_id", "brief", "record")))
_sittings = sa.table(
    "sittings", *map(sa.column, ("hand_id", "seat", "player_id", "marks", "games_before", "absent"))
)


def _put_sittings_in_their_games(connection: sa.Connection) -> None:
    for column in (
        sa.Column("games_before", sa.Integer, nullable=False, server_default="0"),
        sa.Column("absent", sa.Boolean, nullable=False, server_default=sa.false()),
    ):
        op.add_column("sittings", column)
    stood_in = _sittings.c.marks.contains("stand_in")
    with_stand_ins = set(connection.scalars(sa.select(_sittings.c.hand_id).where(stood_in)))
    for games_before, hand_ids in _games(connection):
        if games_before:
            of_game = _sittings.update().where(_sittings.c.hand_id.in_(hand_ids))
            connection.execute(of_game.values(games_before=games_before))
        if not with_stand_ins.isdisjoint(hand_ids):
            _find_the_absent(connection, hand_ids)


def _games(connection: sa.Connection) -> Iterator[tuple[int, list[str]]]:
    """Each game's hands in order, with how many games its table had finished before it."""
    at_tables = sa.select(_hands.c.table_id, _hands.c.id, _hands.c.brief).where(
        _hands.c.table_id.is_not(None)
    )
    rows = connection.execute(at_tables.order_by(_hands.c.table_id)).all()
    for _, at_table in groupby(rows, key=lambda row: row.table_id):
        briefs = {row.id: json.loads(row.brief) for row in at_table}
        games: list[list[str]] = [[]]
        for hand_id in sorted(briefs, key=lambda it: briefs[it]["hand_number"]):
            games[-1].append(hand_id)
            if briefs[hand_id]["game_winner"] or briefs[hand_id].get("won_by"):
                games.append([])
        yield from enumerate(games)


def _find_the_absent(connection: sa.Connection, hand_ids: list[str]) -> None:
    """A player is absent from a game until they make a move of their own in it."""
    moved = set()
    for hand_id in hand_ids:
        stored = connection.execute(sa.select(_hands.c.record).where(_hands.c.id == hand_id))
        record = codec.decode(PlayedHand, stored.scalar_one())
        hand, of_hand = record.hand, _sittings.c.hand_id == hand_id
        for row in connection.execute(sa.select(_sittings).where(of_hand)).all():
            if not all(record.reasons[place] for place in hand.places_of(row.seat)):
                moved.add(row.player_id)
            if row.player_id not in moved:
                own = _sittings.update().where(of_hand, _sittings.c.seat == row.seat)
                connection.execute(own.values(absent=True))


def _keep_seasons() -> None:
    """A season's id was its link. That goes on opening the drives that it has now."""
    op.create_table(
        "seasons",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("key", sa.Text, unique=True),
        sa.Column("open_until", sa.BigInteger),
    )
    of_drive = sa.ForeignKey("drives.id", ondelete="CASCADE")
    op.create_table(
        "season_ties",
        sa.Column("drive_id", sa.Text, of_drive, primary_key=True),
        sa.Column("entrant", sa.Integer, primary_key=True),
        sa.Column("member", sa.Text, nullable=False),
        sa.Column("said", sa.Boolean, nullable=False),
    )
    op.execute(
        "INSERT INTO seasons (id, open_until)"
        " SELECT season, max(created) FROM drives GROUP BY season"
    )


def _put_sittings_in_order(connection: sa.Connection) -> None:
    for column in (
        sa.Column("game", sa.Text, nullable=False, server_default="whist"),
        sa.Column("finished", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("table_id", sa.Text, nullable=False, server_default=""),
        sa.Column("hand_number", sa.Integer, nullable=False, server_default="0"),
    ):
        op.add_column("sittings", column)
    played = "SELECT id, game, finished, table_id, brief FROM hands WHERE table_id IS NOT NULL"
    copy = sa.text(
        "UPDATE sittings SET game = :game, finished = :finished, table_id = :table_id,"
        " hand_number = :number WHERE hand_id = :id"
    )
    rows = connection.execute(sa.text(played)).mappings().all()
    if copies := [{**row, "number": json.loads(row["brief"])["hand_number"]} for row in rows]:
        connection.execute(copy, copies)
    op.drop_index("ix_sittings_player_id", "sittings")
    in_order = ["player_id", "game", "finished", "table_id", "hand_number"]
    op.create_index("ix_sittings_in_order", "sittings", in_order)


def _give_sittings_their_points(connection: sa.Connection) -> None:
    op.add_column("sittings", sa.Column("points", sa.Integer))
    with_bids = sa.text("SELECT hand_id, seat FROM sittings WHERE game IN ('contract', 'bid')")
    give = sa.text("UPDATE sittings SET points = :points WHERE hand_id = :id AND seat = :seat")
    for hand_id, seat in connection.execute(with_bids).all():
        stored = connection.execute(sa.select(_hands.c.record).where(_hands.c.id == hand_id))
        points = codec.decode(PlayedHand, stored.scalar_one()).hand.points(side_of(seat))
        connection.execute(give, {"points": points, "id": hand_id, "seat": seat})
