"""The other games of the family."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("hands", sa.Column("game", sa.Text, nullable=False, server_default="whist"))
    op.execute("DELETE FROM snapshots")
