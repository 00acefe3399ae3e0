"""Analyses, the deal of the day, challenges, imported hands, and a brief of each hand."""

import json
import secrets

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"

_IN_BRIEF = ("mode", "kind", "level", "hand_number", "cards_given", "game_winner", "rubber_winner")


def _owned_by(parent: str) -> sa.ForeignKey:
    return sa.ForeignKey(parent, ondelete="CASCADE")


def upgrade() -> None:
    installation = sa.table("installation", sa.column("name"), sa.column("value"))
    op.bulk_insert(installation, [{"name": "daily_secret", "value": secrets.token_hex(32)}])
    op.create_table(
        "analyses",
        sa.Column("hand_id", sa.Text, _owned_by("hands.id"), primary_key=True),
        sa.Column("part", sa.Text, primary_key=True),
        sa.Column("result", sa.Text, nullable=False),
    )
    op.create_table(
        "attempts",
        sa.Column("series", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, _owned_by("players.id"), primary_key=True, index=True),
        sa.Column("table_id", sa.Text, _owned_by("tables.id"), nullable=False, index=True),
    )
    op.create_table(
        "challenges",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, _owned_by("players.id"), nullable=False, index=True),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("hand_ids", sa.Text, nullable=False),
    )
    op.add_column("hands", sa.Column("imported_by", sa.Text))
    op.create_index("ix_hands_imported_by", "hands", ["imported_by"])
    op.add_column("hands", sa.Column("brief", sa.Text, nullable=False, server_default="{}"))
    _write_briefs(op.get_bind())


def _write_briefs(connection: sa.Connection) -> None:
    hands = sa.table("hands", sa.column("id"), sa.column("record"), sa.column("brief"))
    page, last = sa.select(hands.c.id, hands.c.record).order_by(hands.c.id).limit(500), ""
    while rows := connection.execute(page.where(hands.c.id > last)).all():
        for row in rows:
            record = json.loads(row.record)
            brief = {field: record[field] for field in _IN_BRIEF} | {
                "trump": record["deal"]["trump"]
            }
            connection.execute(
                hands.update().where(hands.c.id == row.id), {"brief": json.dumps(brief)}
            )
        last = rows[-1].id
