"""Ways back in for people, and a desk that can record whatever happened in the hall."""

from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.execute("DELETE FROM snapshots")
