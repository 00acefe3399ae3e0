"""Devices. Each is known by its token, and is one player at a time."""

from dataclasses import dataclass

import orjson
from sqlalchemy import ColumnElement, Connection, Table, insert, select, update

from whist.store import codec
from whist.store.players import hashed
from whist.store.schema import players, tokens
from whist.tables.refusal import Invalid

MAX_SETTINGS = 100

Choices = dict[str, bool | int | str]


@dataclass(frozen=True, slots=True)
class Settings:
    """The page gives these their names and their meaning."""

    player: Choices
    device: Choices


def add(
    connection: Connection, token: str, player_id: str, *, before: str | None, lender: str | None
) -> None:
    """`before` is the token that the same device had until now."""
    chosen = _choices(connection, tokens, _is(before)) if before else {}
    row = {"hash": hashed(token), "player_id": player_id, "settings": codec.encode(chosen)}
    connection.execute(
        insert(tokens), {**row, "lender_id": lender if lender != player_id else None}
    )


def lender(connection: Connection, token: str) -> str | None:
    """Whose device this is, if someone else has switched it to themselves."""
    found: str | None = connection.scalar(select(tokens.c.lender_id).where(_is(token)))
    return found


def hand_back(connection: Connection, token: str) -> None:
    _return_to_lenders(connection, _is(token))


def hand_back_all(connection: Connection, borrower: str) -> None:
    _return_to_lenders(connection, tokens.c.player_id == borrower)


def _return_to_lenders(connection: Connection, wanted: ColumnElement[bool]) -> None:
    lent = update(tokens).where(wanted, tokens.c.lender_id.is_not(None))
    connection.execute(lent.values(player_id=tokens.c.lender_id, lender_id=None))


def settings(connection: Connection, player_id: str, token: str) -> Settings:
    return Settings(
        _choices(connection, players, players.c.id == player_id),
        _choices(connection, tokens, _is(token)),
    )


def change_settings(
    connection: Connection, player_id: str, token: str, change: Settings
) -> Settings:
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
