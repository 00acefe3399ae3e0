"""`whist move-link`: a way back in for someone who has no device left that knows them."""

import asyncio
import os
import sys
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from whist.cli.failure import CommandFailed
from whist.cli.launch import DEFAULT_PORT
from whist.cli.serve import DatabaseUrl
from whist.store.files import sqlite_path

if TYPE_CHECKING:
    from whist.store.database import Database
    from whist.store.directory import FoundPlayer


def move_link(
    name: Annotated[
        list[str] | None,
        typer.Argument(
            help="A player's name or id, or a drive's name for its organiser. "
            "With none, players are listed."
        ),
    ] = None,
    database: DatabaseUrl = None,
) -> None:
    """Make a private link that gives a player their games back, even while the server runs."""
    from whist.store.opening import open_database

    async def run() -> None:
        opened = await open_database(database, upgrade=False)
        try:
            await _print_link(opened, await _chosen(opened, " ".join(name or ())))
        finally:
            await opened.close()

    path = sqlite_path(database)
    if path and not os.path.isfile(path):  # noqa: PTH113
        raise CommandFailed(f"There is no database at {path}. Give the server's own --database.")
    asyncio.run(run())


async def _chosen(database: "Database", words: str) -> "FoundPlayer":
    from whist.store.directory import ID_SHOWN, MOST_LISTED, search

    found = await database.read(search, words, MOST_LISTED + 1)
    if not found:
        whom = f"{words!r}. Run it with no name for a list." if words else "who has played."
        raise CommandFailed(f"There is no player {whom}")
    if words and len(found) == 1:
        return found[0]
    for player in found[:MOST_LISTED]:
        print(f"{player.id[:ID_SHOWN]}  {_about(player)}")
    if len(found) > MOST_LISTED:
        print("There are more. Give a name to find them.")
    choose = f"Choose one by its id, as in: whist move-link {found[0].id[:ID_SHOWN]}"
    if words:
        raise CommandFailed(f"More than one player fits {words!r}. {choose}")
    print(choose)
    raise typer.Exit


def _about(player: "FoundPlayer") -> str:
    facts = [
        *(f"organises {drive}" for drive in dict.fromkeys(player.organises[:2])),
        f"{player.hands} hand{'s' * (player.hands != 1)} played",
        *player.devices[:3],
        f"last seen {datetime.fromtimestamp(player.last_seen).astimezone():%Y-%m-%d %H:%M}",
    ]
    return f"{' or '.join(player.names) or 'No name'}: {', '.join(facts)}"


async def _print_link(database: "Database", player: "FoundPlayer") -> None:
    import segno

    from whist.service.people.moving import KEY_MINUTES, way_back_in
    from whist.store import codec
    from whist.store.players import SERVED_AT, noted
    from whist.web.addresses import Reach

    stored = await database.read(noted, SERVED_AT)
    reach = codec.decode(Reach, stored) if stored else Reach("127.0.0.1", DEFAULT_PORT)
    path = await way_back_in(database, player.id)
    print(_about(player))
    print(f"Whoever opens this link plays as them. It works once, within {KEY_MINUTES} minutes.")
    if not reach.public_url:
        print(f"On this computer:  {reach.own_url}{path}")
    if shared := reach.shared_url():
        print(f"On another device: {shared}{path}")
        if sys.stdout.isatty():
            segno.make_qr(shared + path).terminal(compact=True, border=2)
