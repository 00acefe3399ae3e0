"""Score pads. Each is one row, with its line in the list beside it."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, func, insert, select, update

from whist.pads.pad import Pad
from whist.pads.sheet import PadListed
from whist.store import codec
from whist.store.schema import pads


def add(connection: Connection, player_id: str, pad: Pad, listed: PadListed) -> None:
    connection.execute(insert(pads).values(id=pad.id, player_id=player_id, **_row(pad, listed)))


def replace(connection: Connection, pad: Pad, listed: PadListed) -> bool:
    """False unless it is the version before that is stored."""
    before = update(pads).where(pads.c.id == pad.id, pads.c.version == pad.version - 1)
    return bool(connection.execute(before.values(_row(pad, listed))).rowcount)


def _row(pad: Pad, listed: PadListed) -> dict[str, object]:
    return {"version": pad.version, "pad": codec.encode(pad), "listed": codec.encode(listed)}


def remove(connection: Connection, pad_id: str) -> None:
    connection.execute(delete(pads).where(pads.c.id == pad_id))


def find(connection: Connection, pad_id: str) -> tuple[Pad, str] | None:
    """With whose it is."""
    row = connection.execute(select(pads).where(pads.c.id == pad_id)).first()
    return (codec.decode(Pad, row.pad), row.player_id) if row else None


def find_all(connection: Connection, ids: Collection[str]) -> list[Pad]:
    rows = connection.scalars(select(pads.c.pad).where(pads.c.id.in_(ids)))
    return [codec.decode(Pad, row) for row in rows]


def count(connection: Connection, player_id: str) -> int:
    own = select(func.count()).where(pads.c.player_id == player_id)
    return connection.execute(own).scalar_one()


def of_player(connection: Connection, player_id: str) -> list[PadListed]:
    rows = connection.scalars(select(pads.c.listed).where(pads.c.player_id == player_id))
    return [codec.decode(PadListed, row) for row in rows]
