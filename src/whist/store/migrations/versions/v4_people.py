"""Snapshots, puzzle tries, settings, and what lets one person's data go without another's."""

import json

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"

_hands = sa.table("hands", sa.column("id"), sa.column("record"))


def _owned_by(parent: str) -> sa.ForeignKey:
    return sa.ForeignKey(parent, ondelete="CASCADE")


def upgrade() -> None:
    op.add_column("players", sa.Column("settings", sa.Text))
    op.add_column("attempts", sa.Column("begun", sa.Double, nullable=False, server_default="0"))
    _add_to_devices()
    _add_snapshots()
    _add_puzzle_tries()
    _tie_members_to_players()
    _give_challenges_their_deals()
    _list_practices()


def _add_to_devices() -> None:
    with op.batch_alter_table("tokens") as tokens:
        tokens.add_column(sa.Column("settings", sa.Text))
        tokens.add_column(sa.Column("lender_id", sa.Text))
        tokens.create_foreign_key(
            "lender_is_a_player", "players", ["lender_id"], ["id"], ondelete="SET NULL"
        )
        tokens.create_index("ix_tokens_lender_id", ["lender_id"])


def _add_snapshots() -> None:
    op.create_table(
        "snapshots",
        sa.Column("table_id", sa.Text, _owned_by("tables.id"), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    has_key = sa.text("key IS NOT NULL")
    op.create_index(
        "ix_actions_key",
        "actions",
        ["table_id", "key"],
        unique=True,
        sqlite_where=has_key,
        postgresql_where=has_key,
    )


def _add_puzzle_tries() -> None:
    op.create_table(
        "puzzle_tries",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.Text, _owned_by("players.id"), nullable=False),
        sa.Column("try_id", sa.Text, nullable=False),
        sa.Column("puzzle_id", sa.String(80), nullable=False),
        sa.Column("tried", sa.BigInteger, nullable=False),
        sa.Column("correct", sa.Boolean, nullable=False),
        sa.Column("card", sa.Text),
        sa.UniqueConstraint("player_id", "try_id", name="one_row_a_try"),
    )


def _tie_members_to_players() -> None:
    """Someone who came to a table while being deleted gets a row that no token opens."""
    op.execute(
        "INSERT INTO players (id, created) SELECT DISTINCT player_id, 0 FROM members "
        "WHERE NOT EXISTS (SELECT 1 FROM players WHERE players.id = members.player_id)"
    )
    with op.batch_alter_table("members") as members:
        members.create_foreign_key("member_is_a_player", "players", ["player_id"], ["id"])


def _give_challenges_their_deals() -> None:
    with op.batch_alter_table("challenges") as altered:
        altered.alter_column("player_id", existing_type=sa.Text, nullable=True)
        altered.add_column(sa.Column("deals", sa.Text, nullable=False, server_default="[]"))
    challenges = sa.table("challenges", *map(sa.column, ("id", "player_id", "hand_ids", "deals")))
    connection = op.get_bind()
    for row in connection.execute(sa.select(challenges)).all():
        found = (_as_played(connection, hand, row.player_id) for hand in row.hand_ids.split())
        deals = json.dumps([deal for deal in found if deal])
        connection.execute(challenges.update().where(challenges.c.id == row.id), {"deals": deals})


def _as_played(connection: sa.Connection, hand_id: str, player_id: str) -> dict[str, object] | None:
    sittings = sa.table("sittings", *map(sa.column, ("hand_id", "player_id", "seat")))
    query = sa.select(_hands.c.record, sittings.c.seat).where(
        _hands.c.id == hand_id, sittings.c.hand_id == _hands.c.id, sittings.c.player_id == player_id
    )
    row = connection.execute(query).first()
    if row is None:
        return None
    record = json.loads(row.record)
    return {"seat": row.seat} | {name: record[name] for name in ("deal", "number", "level", "mode")}


def _list_practices() -> None:
    practices = op.create_table(
        "practices",
        sa.Column("table_id", sa.Text, _owned_by("tables.id"), primary_key=True),
        sa.Column("hand_id", sa.Text, _owned_by("hands.id"), nullable=False, index=True),
    )
    actions = sa.table("actions", *map(sa.column, ("table_id", "version", "events")))
    openings = sa.select(actions.c.table_id, actions.c.events).where(
        actions.c.version == 1, actions.c.events.contains('"kind":"practice"')
    )
    connection = op.get_bind()
    for row in connection.execute(openings).all():
        _, opened = json.loads(row.events)[0]
        original = sa.select(sa.literal(row.table_id, sa.Text), _hands.c.id).where(
            _hands.c.id == opened["programme"]["source"]
        )
        connection.execute(practices.insert().from_select(["table_id", "hand_id"], original))
