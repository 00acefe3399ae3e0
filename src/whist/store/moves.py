"""The keys of private links."""

import time
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from whist.store import devices
from whist.store.devices import Claims
from whist.store.holdings import holder
from whist.store.players import add_blank, hashed
from whist.store.schema import move_keys


@dataclass(frozen=True, slots=True)
class Arrival:
    """A device, once it has used a key."""

    token: str
    player_id: str
    borrowed: bool


def add_key(connection: Connection, player_id: str, key: str, seconds: int) -> None:
    now = int(time.time())
    connection.execute(delete(move_keys).where(move_keys.c.expires < now))
    row = {"hash": hashed(key), "player_id": player_id, "expires": now + seconds}
    connection.execute(insert(move_keys), row)


def owner_of(connection: Connection, key: str) -> str | None:
    owner: str | None = connection.scalar(select(move_keys.c.player_id).where(_fits(key)))
    return owner


def drop_keys(connection: Connection, player_id: str) -> None:
    connection.execute(delete(move_keys).where(move_keys.c.player_id == player_id))


def use_key(
    connection: Connection,
    key: str,
    token: str,
    *,
    before: str | None,
    borrows: bool,
    description: str | None,
) -> Arrival | None:
    """Spend a key to make a device its player. None for a key that is no good.

    `before` is the token that the device had until now.
    """
    spent = delete(move_keys).where(_fits(key)).returning(move_keys.c.player_id)
    player_id = connection.scalar(spent)
    if player_id is None:
        return None
    was = devices.claims_on(connection, devices.id_of(before)) if before else None
    lender = _lender(connection, was, borrows)
    claims = Claims(player_id, lender, was.cut_off_by if was else None)
    devices.become(connection, token, claims, before=before)
    devices.note_use(connection, token, description)
    return Arrival(token, player_id, borrowed=lender not in (None, player_id))


def _lender(connection: Connection, was: Claims | None, borrows: bool) -> str | None:
    """A device that is passed on stays its first lender's, unless they have nothing to lose."""
    if was is None:
        return add_blank(connection) if borrows else None
    if borrows:
        return was.lender or was.player
    return was.lender if was.lender and not holder(connection, was.lender).blank else None


def _fits(key: str) -> ColumnElement[bool]:
    return (move_keys.c.hash == hashed(key)) & (move_keys.c.expires >= int(time.time()))
