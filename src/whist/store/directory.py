"""Finding players, for whoever runs the server."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import chain

from sqlalchemy import Connection, func, select

from whist.drives.drive import Drive
from whist.drives.events import apply
from whist.drives.records import Summary
from whist.store import codec, devices, drives, holdings, schema
from whist.store.schema import players, tokens
from whist.tables.user_text import name_key

ID_SHOWN = 8
"""How much of a player's id is enough to name them by."""

MOST_LISTED = 30

_NEWEST_FIRST = schema.drives.c.created.desc()
_DRIVES_SEARCHED = 20
"""For their players' names, which only their logs hold. The latest are taken."""


@dataclass(frozen=True, slots=True)
class FoundPlayer:
    id: str
    names: list[str]
    """Their own, and any others that they have at a drive."""
    organises: list[str]
    hands: int
    devices: list[str]
    last_seen: int


def search(connection: Connection, words: str, most: int) -> list[FoundPlayer]:
    """By the beginning of an id, or of each word of a name. The latest to be seen come first.

    A drive's name finds its organiser.
    """
    at_drives, organised = _names_at_drives(connection), _drives_organised(connection)
    seen = func.coalesce(func.max(tokens.c.last_used), players.c.created).label("seen")
    everyone = select(players.c.id, players.c.name, seen).outerjoin(
        tokens, tokens.c.player_id == players.c.id
    )
    rows = connection.execute(everyone.group_by(players.c.id).order_by(seen.desc(), players.c.id))
    wanted, found = name_key(words).split(), list[FoundPlayer]()
    for row in rows.all():
        names = list(dict.fromkeys(filter(None, (row.name, *at_drives[row.id]))))
        by_id = len(words) >= ID_SHOWN and row.id.startswith(words)
        if wanted and not by_id and not any(_fits(wanted, it) for it in names + organised[row.id]):
            continue
        holder = holdings.holder(connection, row.id)
        if not holder.blank:
            used = _devices(connection, row.id)
            found.append(
                FoundPlayer(row.id, names, organised[row.id], holder.hands, used, row.seen)
            )
        if len(found) == most:
            break
    return found


def _fits(wanted: list[str], name: str) -> bool:
    words = name_key(name).split()
    return all(any(word.startswith(beginning) for word in words) for beginning in wanted)


def _devices(connection: Connection, player_id: str) -> list[str]:
    listed = devices.of_player(connection, player_id)
    return list(dict.fromkeys(it.description for it in listed if it.description))


def _drives_organised(connection: Connection) -> defaultdict[str | None, list[str]]:
    names = defaultdict(list)
    for stored in connection.scalars(select(schema.drives.c.summary).order_by(_NEWEST_FIRST)):
        summary = codec.decode(Summary, stored)
        names[summary.organiser].append(summary.terms.name)
    return names


def _names_at_drives(connection: Connection) -> defaultdict[str | None, list[str]]:
    names = defaultdict(list)
    latest = select(schema.drives.c.id).order_by(_NEWEST_FIRST).limit(_DRIVES_SEARCHED)
    for drive_id in connection.scalars(latest).all():
        drive = apply(Drive(drive_id), chain(*drives.whole_log(connection, drive_id).values()))
        for entrant in drive.entrants.values():
            names[entrant.player].append(entrant.name)
    return names
