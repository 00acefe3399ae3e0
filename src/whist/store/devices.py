"""Devices. Each is known by its token, and is one player at a time."""

import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, Table, delete, func, select, update

from whist.store import codec
from whist.store.database import insert_into
from whist.store.players import add_blank, hashed
from whist.store.schema import players, tokens
from whist.tables.refusal import Invalid

MAX_SETTINGS = 100

Choices = dict[str, bool | int | str]


@dataclass(frozen=True, slots=True)
class Settings:
    """The page gives these their names and their meaning."""

    player: Choices
    device: Choices


class Claims(NamedTuple):
    """Everyone whose cards a device shows, will show again, or showed until it was cut off."""

    player: str
    lender: str | None
    cut_off_by: str | None


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    claims: Claims
    description: str | None
    last_used: int | None


_CLAIMS = select(tokens.c.player_id, tokens.c.lender_id, tokens.c.cut_off_by)
_NOT_LENT = {"lender_id": None, "cut_off_by": None}


def id_of(token: str) -> str:
    """What a device is called in its player's list. It opens nothing."""
    return hashed(token)


def claims_on(connection: Connection, device_id: str) -> Claims | None:
    row = connection.execute(_CLAIMS.where(tokens.c.hash == device_id)).first()
    return Claims(*row) if row else None


def loans_to(connection: Connection, player_id: str) -> list[Claims]:
    """The devices that a player has borrowed, with those cut off that have yet to go back."""
    own = (tokens.c.player_id == player_id) | (tokens.c.cut_off_by == player_id)
    rows = connection.execute(_CLAIMS.where(tokens.c.lender_id.is_not(None), own))
    return [Claims(*row) for row in rows]


def of_player(connection: Connection, player_id: str) -> list[Listed]:
    """Those that they have lent out too. The most lately used come first."""
    own = select(tokens).where(
        (tokens.c.player_id == player_id) | (tokens.c.lender_id == player_id)
    )
    rows = connection.execute(own.order_by(tokens.c.last_used.desc().nulls_last(), tokens.c.hash))
    return [
        Listed(
            it.hash, Claims(it.player_id, it.lender_id, it.cut_off_by), it.description, it.last_used
        )
        for it in rows
    ]


def described(connection: Connection, player_id: str) -> list[dict[str, object]]:
    """For an export."""
    listed = of_player(connection, player_id)
    return [{"description": it.description, "last_used": it.last_used} for it in listed]


def owners(connection: Connection, wanted: Collection[str]) -> dict[str, str]:
    """By token, the player that each of these devices is now."""
    by_hash = {hashed(token): token for token in wanted}
    query = select(tokens.c.hash, tokens.c.player_id).where(tokens.c.hash.in_(by_hash))
    return {by_hash[row.hash]: row.player_id for row in connection.execute(query)}


def last_used(connection: Connection, token: str) -> int:
    return connection.scalar(select(tokens.c.last_used).where(_is(token))) or 0


def note_use(connection: Connection, token: str, description: str | None) -> None:
    noted = {
        "last_used": int(time.time()),
        "description": func.coalesce(tokens.c.description, description),
    }
    connection.execute(update(tokens).where(_is(token)).values(noted))


def become(connection: Connection, token: str, claims: Claims, *, before: str | None) -> None:
    """`before` is the token that the device had until now, which may be the same."""
    chosen = _choices(connection, tokens, _is(before)) if before else {}
    row = {"player_id": claims.player, "settings": codec.encode(chosen), **_NOT_LENT}
    if claims.lender not in (None, claims.player):
        row |= {"lender_id": claims.lender, "cut_off_by": claims.cut_off_by}
    statement = insert_into(connection, tokens).values(hash=hashed(token), **row)
    connection.execute(statement.on_conflict_do_update(index_elements=["hash"], set_=row))


def hand_back_all(connection: Connection, borrower: str) -> None:
    _return_to_lenders(connection, tokens.c.player_id == borrower)


def take_off(connection: Connection, player_id: str, device_id: str) -> None:
    """The device can be this player no more. It stays anyone else's who has a claim on it."""
    device = tokens.c.hash == device_id
    connection.execute(update(tokens).where(device, tokens.c.lender_id == player_id), _NOT_LENT)
    _return_to_lenders(connection, device & (tokens.c.player_id == player_id))
    connection.execute(delete(tokens).where(device, tokens.c.player_id == player_id))


def hold_back(connection: Connection, player_id: str, device_id: str) -> None:
    """A borrowed device becomes nobody, until it may be handed back."""
    device = update(tokens).where(tokens.c.hash == device_id, tokens.c.player_id == player_id)
    connection.execute(device.values(player_id=add_blank(connection), cut_off_by=player_id))


def _return_to_lenders(connection: Connection, wanted: ColumnElement[bool]) -> None:
    lent = update(tokens).where(wanted, tokens.c.lender_id.is_not(None))
    connection.execute(lent.values(player_id=tokens.c.lender_id, **_NOT_LENT))


def settings(connection: Connection, player_id: str, token: str) -> Settings:
    return Settings(
        _choices(connection, players, players.c.id == player_id),
        _choices(connection, tokens, _is(token)),
    )


def keep_settings(connection: Connection, player_id: str, token: str, change: Settings) -> Settings:
    """Those not named stay, so that two devices do not undo each other's changes."""
    own = players.c.id == player_id
    connection.execute(select(players.c.id).where(own).with_for_update(key_share=True))
    old = settings(connection, player_id, token)
    new = Settings(old.player | change.player, old.device | change.device)
    if len(new.player) + len(new.device) > MAX_SETTINGS:
        raise Invalid("too_many_settings", f"At most {MAX_SETTINGS} settings can be kept.")
    connection.execute(update(players).where(own).values(settings=codec.encode(new.player)))
    connection.execute(update(tokens).where(_is(token)).values(settings=codec.encode(new.device)))
    return new


def all_settings(connection: Connection, player_id: str) -> dict[str, object]:
    own = select(tokens.c.settings).where(
        tokens.c.player_id == player_id, tokens.c.lender_id.is_(None)
    )
    return {
        "player": _choices(connection, players, players.c.id == player_id),
        "devices": [orjson.loads(text or "{}") for text in connection.scalars(own)],
    }


def _is(token: str) -> ColumnElement[bool]:
    return tokens.c.hash == hashed(token)


def _choices(connection: Connection, table: Table, row: ColumnElement[bool]) -> Choices:
    chosen: Choices = orjson.loads(connection.scalar(select(table.c.settings).where(row)) or "{}")
    return chosen
