"""The tables of the database as they stand after the last migration. Times are Unix seconds."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
    false,
)

from whist.games import DEFAULT

metadata = MetaData()


def _part_of(parent: str) -> ForeignKey:
    return ForeignKey(parent, ondelete="CASCADE")


installation = Table(
    "installation",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("created", BigInteger, nullable=False),
    Column("settings", Text),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, _part_of("players.id"), nullable=False, index=True),
    Column("settings", Text),
    # Whose device it is, while someone else has switched it to themselves.
    Column(
        "lender_id",
        Text,
        ForeignKey("players.id", name="lender_is_a_player", ondelete="SET NULL"),
        index=True,
    ),
    # The borrower who cut it off in the middle of a hand with its lender.
    Column(
        "cut_off_by",
        Text,
        ForeignKey("players.id", name="cut_off_by_a_player", ondelete="SET NULL"),
        index=True,
    ),
    Column("description", Text),
    Column("last_used", BigInteger),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("updated", BigInteger, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("summary", Text, nullable=False),
)

actions = Table(
    "actions",
    metadata,
    Column("table_id", Text, _part_of("tables.id"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("key", Text),
    Column("events", Text, nullable=False),
    # Whose turn it is afterwards, from `records.turns`. Only a table's last row is ever asked.
    Column("turns", BigInteger, nullable=False, server_default="0"),
    sqlite_with_rowid=False,
)

# It knows an action that is sent again.
_has_key = actions.c.key.is_not(None)
Index(
    "ix_actions_key",
    actions.c.table_id,
    actions.c.key,
    unique=True,
    sqlite_where=_has_key,
    postgresql_where=_has_key,
)

snapshots = Table(
    "snapshots",
    metadata,
    Column("table_id", Text, _part_of("tables.id"), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
)

members = Table(
    "members",
    metadata,
    # No cascade: a player cannot go while a table still names them, nor come to one afterwards.
    Column(
        "player_id", Text, ForeignKey("players.id", name="member_is_a_player"), primary_key=True
    ),
    Column("table_id", Text, _part_of("tables.id"), primary_key=True, index=True),
    Column("in_room", Boolean, nullable=False),
)

hands = Table(
    "hands",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, _part_of("tables.id"), index=True),
    Column("finished", BigInteger, nullable=False),
    Column("fingerprint", Text, nullable=False, index=True),
    Column("record", Text, nullable=False),
    Column("imported_by", Text, index=True),
    Column("brief", Text, nullable=False, server_default="{}"),
    Column("game", Text, nullable=False, server_default=DEFAULT.name),
)

sittings = Table(
    "sittings",
    metadata,
    Column("hand_id", Text, _part_of("hands.id"), primary_key=True),
    Column("seat", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("tricks", Integer, nullable=False),
    Column("marks", Text, nullable=False),
    Column("games_before", Integer, nullable=False, server_default="0"),
    Column("absent", Boolean, nullable=False, server_default=false()),
    Column("points", Integer),
    # These repeat the hand's, so that a page of someone's history is found in the index alone.
    Column("game", Text, nullable=False, server_default=DEFAULT.name),
    Column("finished", BigInteger, nullable=False, server_default="0"),
    Column("table_id", Text, nullable=False, server_default=""),
    Column("hand_number", Integer, nullable=False, server_default="0"),
    Index("ix_sittings_in_order", "player_id", "game", "finished", "table_id", "hand_number"),
)

codes = Table(
    "codes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("table_id", Text, _part_of("tables.id"), nullable=False, unique=True),
)

move_keys = Table(
    "move_keys",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, _part_of("players.id"), nullable=False, index=True),
    Column("expires", BigInteger, nullable=False),
)

analyses = Table(
    "analyses",
    metadata,
    Column("hand_id", Text, _part_of("hands.id"), primary_key=True),
    Column("part", Text, primary_key=True),
    Column("result", Text, nullable=False),
)

attempts = Table(
    "attempts",
    metadata,
    Column("series", Text, primary_key=True),
    Column("player_id", Text, _part_of("players.id"), primary_key=True, index=True),
    Column("table_id", Text, _part_of("tables.id"), nullable=False, index=True),
    Column("begun", Double, nullable=False, server_default="0"),
)

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    # Null once the challenger has deleted their data.
    Column("player_id", Text, _part_of("players.id"), index=True),
    Column("created", BigInteger, nullable=False),
    Column("hand_ids", Text, nullable=False),
    Column("deals", Text, nullable=False, server_default="[]"),
)

practices = Table(
    "practices",
    metadata,
    Column("table_id", Text, _part_of("tables.id"), primary_key=True),
    Column("hand_id", Text, _part_of("hands.id"), nullable=False, index=True),
)

puzzle_tries = Table(
    "puzzle_tries",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player_id", Text, _part_of("players.id"), nullable=False),
    Column("try_id", Text, nullable=False),
    Column("puzzle_id", String(80), nullable=False),
    Column("tried", BigInteger, nullable=False),
    Column("correct", Boolean, nullable=False),
    Column("card", Text),
    UniqueConstraint("player_id", "try_id", name="one_row_a_try"),
)

drives = Table(
    "drives",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("season", Text, nullable=False, index=True),
    Column("created", BigInteger, nullable=False),
    Column("summary", Text, nullable=False),
)

drive_actions = Table(
    "drive_actions",
    metadata,
    Column("drive_id", Text, _part_of("drives.id"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("key", Text),
    Column("events", Text, nullable=False),
    UniqueConstraint("drive_id", "key", name="one_row_an_action"),
)

drive_members = Table(
    "drive_members",
    metadata,
    # No cascade, for the same reason as in `members`.
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("drive_id", Text, _part_of("drives.id"), primary_key=True, index=True),
    Column("entered", Boolean, nullable=False),
)

drive_tables = Table(
    "drive_tables",
    metadata,
    Column("table_id", Text, _part_of("tables.id"), primary_key=True),
    Column("drive_id", Text, _part_of("drives.id"), nullable=False, index=True),
)

seasons = Table(
    "seasons",
    metadata,
    # A season has a row only once it has one of these. `StoredSeason` says what they are.
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("key", Text, unique=True),
    Column("open_until", BigInteger),
)

season_ties = Table(
    "season_ties",
    metadata,
    Column("drive_id", Text, _part_of("drives.id"), primary_key=True),
    Column("entrant", Integer, primary_key=True),
    Column("member", Text, nullable=False),
    Column("said", Boolean, nullable=False),
)

pads = Table(
    "pads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, _part_of("players.id"), nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("pad", Text, nullable=False),
    Column("listed", Text, nullable=False),
)
