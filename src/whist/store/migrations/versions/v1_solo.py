"""Players, tables, the log of actions, and finished hands."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _part_of(parent: str) -> sa.ForeignKey:
    return sa.ForeignKey(parent, ondelete="CASCADE")


def upgrade() -> None:
    installation = op.create_table(
        "installation",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.bulk_insert(installation, [{"name": "id", "value": secrets.token_hex(4)}])
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("created", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, _part_of("players.id"), nullable=False, index=True),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("updated", sa.BigInteger, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
    )
    op.create_table(
        "actions",
        sa.Column("table_id", sa.Text, _part_of("tables.id"), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("key", sa.Text),
        sa.Column("events", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "members",
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, _part_of("tables.id"), primary_key=True, index=True),
        sa.Column("in_room", sa.Boolean, nullable=False),
    )
    op.create_table(
        "hands",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, _part_of("tables.id"), index=True),
        sa.Column("finished", sa.BigInteger, nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False, index=True),
        sa.Column("record", sa.Text, nullable=False),
    )
    op.create_table(
        "sittings",
        sa.Column("hand_id", sa.Text, _part_of("hands.id"), primary_key=True),
        sa.Column("seat", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("tricks", sa.Integer, nullable=False),
        sa.Column("marks", sa.Text, nullable=False),
    )
