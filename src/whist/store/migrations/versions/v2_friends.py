"""Short codes for friends' tables, and keys that move a player to another device."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "codes",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, table, nullable=False, unique=True),
    )
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "move_keys",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, player, nullable=False, index=True),
        sa.Column("expires", sa.BigInteger, nullable=False),
    )
