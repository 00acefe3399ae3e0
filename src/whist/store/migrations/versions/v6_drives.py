"""Whist drives."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def _owned_by(parent: str) -> sa.ForeignKey:
    return sa.ForeignKey(parent, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "drives",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("season", sa.Text, nullable=False, index=True),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
    )
    op.create_table(
        "drive_actions",
        sa.Column("drive_id", sa.Text, _owned_by("drives.id"), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("key", sa.Text),
        sa.Column("events", sa.Text, nullable=False),
        sa.UniqueConstraint("drive_id", "key", name="one_row_an_action"),
    )
    op.create_table(
        "drive_members",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("drive_id", sa.Text, _owned_by("drives.id"), primary_key=True, index=True),
        sa.Column("entered", sa.Boolean, nullable=False),
    )
    op.create_table(
        "drive_tables",
        sa.Column("table_id", sa.Text, _owned_by("tables.id"), primary_key=True),
        sa.Column("drive_id", sa.Text, _owned_by("drives.id"), nullable=False, index=True),
    )
