"""All that is stored about a player, as one JSON file. It is made in pieces, as it is fetched."""

from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import date
from functools import partial
from typing import Any

import orjson

from whist.coach import classic
from whist.pads.sheet import listed
from whist.service.club import Club
from whist.service.coaching import challenges
from whist.service.play.ledger import table_replayer
from whist.service.portable import clock
from whist.service.portable.results import is_open, past_hands
from whist.service.processes.jobs import cards_json
from whist.store import analyses, devices, hands, history, holdings, log, pads, players, snapshots
from whist.store.database import Database
from whist.store.players import Player
from whist.store.puzzles import tries_of
from whist.tables import view
from whist.tables.records import Result, StoredHand
from whist.tables.refusal import NotFound
from whist.tables.traces import people_who_were, table_names_of, words_of

_LITTLE = 20
"""Of hands, tables and tries in all."""
_IN_A_PIECE = 100

_Items = Callable[[Database, str, list[str]], Awaitable[list[dict[str, Any]]]]
"""Is given a player's id, and the ids of some of their hands, pads or tables."""


async def pieces(club: Club, player: Player) -> AsyncIterator[bytes]:
    """Each takes its own turn, so that a long export holds nobody up, and can be abandoned."""
    little = await club.database.read(holdings.size, player.id) <= _LITTLE
    read = partial(club.budget.read, little=little)
    beginning, ids = await read(partial(_contents, player))
    own = {
        "challenges": await challenges.of_player(club, player),
        "drives": await club.drives.export(player.id),
    }
    yield b"{%b,%b" % (beginning, _inside(own))
    lists: dict[str, _Items] = {
        "hands": _hands,
        "other_games": _other_games,
        "imported": _imported,
        "pads": _pads,
        "tables": partial(_tables, clock.today()),
    }
    for name, items in lists.items():
        yield b',"%b":[' % name.encode()
        comma = b""
        for start in range(0, len(ids[name]), _IN_A_PIECE):
            some = ids[name][start : start + _IN_A_PIECE]
            if piece := await read(partial(_piece, items, player.id, some)):
                yield comma + piece
                comma = b","
        yield b"]"
    yield b"}"


def _inside(value: object) -> bytes:
    """JSON without its outer brackets."""
    return orjson.dumps(value)[1:-1]


async def _contents(player: Player, database: Database) -> tuple[bytes, dict[str, list[str]]]:
    """The short parts of the file, and the ids of what goes in the long ones."""
    tries = await database.read(tries_of, player.id)
    short = {
        "name": player.name,
        "devices": await database.read(devices.described, player.id),
        "settings": await database.read(devices.all_settings, player.id),
        "puzzle_tries": [_try_shown(tried) for tried in tries],
    }
    played = await database.read(history.games_by_hand, player.id)
    whist = classic.VARIANT.name
    return _inside(short), {
        "hands": [hand for hand, game in reversed(played.items()) if game == whist],
        "other_games": [hand for hand, game in played.items() if game != whist],
        "imported": await database.read(hands.imported_by, player.id),
        "pads": [it.id for it in await database.read(pads.of_player, player.id)],
        "tables": await database.read(players.tables_visited, player.id),
    }


async def _piece(items: _Items, player: str, ids: list[str], database: Database) -> bytes:
    return _inside(await items(database, player, ids))


async def _hands(database: Database, player: str, ids: list[str]) -> list[dict[str, Any]]:
    lines = past_hands(await database.read(history.of_hands, player, ids))
    # A hand that is still secret has no id in its line.
    cards = await _cards(database, [line["id"] for line in lines if line["id"]])
    return [{**line, **cards.get(line["id"] or "", {})} for line in lines]


async def _imported(database: Database, player: str, ids: list[str]) -> list[dict[str, Any]]:
    cards = await _cards(database, ids)
    return [{"id": hand_id, **cards[hand_id]} for hand_id in ids if hand_id in cards]


async def _cards(database: Database, ids: list[str]) -> dict[str, dict[str, Any]]:
    made = await database.read(analyses.of_hands, ids)
    return {
        hand_id: {
            "title": it.record.title,
            "cards": {"deal_number": it.record.number, **cards_json(classic.played(it.record))},
            "analysis": made[hand_id],
        }
        for hand_id, it in (await database.read(hands.find_all, ids)).items()
    }


async def _other_games(database: Database, player: str, ids: list[str]) -> list[dict[str, Any]]:
    results = await database.read(history.of_hands, player, ids)
    found = await database.read(hands.find_all, ids)
    made = await database.read(analyses.of_hands, ids)
    return [
        _other_game(it, found[it.hand_id], made[it.hand_id])
        for it in results
        if it.hand_id in found
    ]


def _other_game(result: Result, hand: StoredHand, analysis: dict[str, Any]) -> dict[str, Any]:
    line = {
        "id": None,
        "game": result.game,
        "finished": clock.moment(result.finished),
        "seat": result.seat,
        "tricks": result.tricks,
        "points": result.points,
        "marks": result.marks,
        "rules": hand.record.rules.as_json(),
    }
    cards = {
        "id": hand.id,
        "deal_number": hand.record.number,
        "deal": hand.record.deal,
        "moves": hand.record.plays,
        "analysis": analysis,
    }
    return line | cards if is_open(result) else line


async def _pads(database: Database, player: str, ids: list[str]) -> list[dict[str, Any]]:
    return [{**vars(pad), **vars(listed(pad))} for pad in await database.read(pads.find_all, ids)]


async def _tables(
    today: date, database: Database, player: str, ids: list[str]
) -> list[dict[str, Any]]:
    """They are exported as the player sees them, so that no hidden card gets out this way."""
    replayer, shown = table_replayer(database), []
    for table_id in ids:
        try:
            table = await replayer.read_on(await database.read(snapshots.latest, table_id))
        except NotFound:  # It has been deleted since the export began.
            continue
        events = await database.read(log.events_about_people, table_id)
        # Set deals that were given up are still to be played by others, and were never shown.
        given_up = table.terms.programme is not None and table.room.person_of(player) is None
        withheld = given_up or table.terms.is_secret(today)
        people = people_who_were(player, events)
        shown.append(
            {
                "view": None if withheld else view.view(table, player, (), today),
                "said": words_of(people, events),
                "named": table_names_of(people, events),
            }
        )
    return shown


def _try_shown(tried: Any) -> dict[str, Any]:
    return {
        "puzzle": tried.puzzle_id,
        "tried": clock.moment(tried.tried),
        "correct": tried.correct,
        "card": tried.card,
    }
