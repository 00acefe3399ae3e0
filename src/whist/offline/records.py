"""What is kept beside the log: the tables to come back to, finished hands, results and tries."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

from whist.games import named, side_of
from whist.offline import codec
from whist.offline.shelf import Shelf, Stuck
from whist.rules import Suit
from whist.service.portable.listings import table_listed
from whist.tables.records import (
    Brief,
    FinishedHand,
    Listed,
    Result,
    Sitting,
    StoredHand,
    changed_summary,
    companions_of,
    fingerprint,
    finished_hand,
    no_such_hand,
    summary,
    turns,
)
from whist.tables.stored_values import Mode, Stored
from whist.tables.table import Table

PLAYER = "me"
"""A browser has one player. Those who share it are that player's companions."""


@dataclass(frozen=True, slots=True)
class StoredTry:
    puzzle: str
    card: str
    """Any move."""
    when: float
    correct: bool


def beside_the_log(before: Table, after: Table, now: int) -> dict[str, str | None]:
    """All that must be written together with this change."""
    rows: dict[str, str | None] = {}
    if changed_summary(before, after) or turns(before) != turns(after):
        rows[f"table/{after.id}"] = listing(after, now)
    if hand := finished_hand(before, after):
        rows |= _hand_rows(hand, after.id, now)
    return rows


def listing(table: Table, updated: int) -> str | None:
    """Its line on the home page, if it can be come back to."""
    if not table.room.people or (table.is_finished and table.terms.mode is Mode.SOLO):
        return None
    listed = Listed(table.id, updated, summary(table), turns(table))
    return codec.encode(table_listed(listed, PLAYER))


def _hand_rows(hand: FinishedHand, table_id: str, now: int) -> dict[str, str]:
    stored = StoredHand(hand.id, table_id, now, hand.record, hand.sittings)
    rows = {f"hand/{hand.id}": codec.encode(stored)}
    if own := stored.sitting_of(PLAYER):
        rows[f"result/{hand.id}"] = codec.encode(_result(stored, own, hand.trump))
        rows[f"seen/{fingerprint(hand.record.deal)}"] = hand.id
    return rows


def _result(hand: StoredHand, its: Sitting, trump: Suit | None) -> Result:
    brief = Brief.of(hand.record, trump)
    game = hand.record.game, its.games_before, its.absent, its.points
    part = its.player, its.name, its.seat, its.tricks, its.marks
    return Result(hand.id, hand.table_id or "", hand.finished, brief, *part, None, *game)


async def find_hand(shelf: Shelf, hand_id: str) -> StoredHand:
    row = await shelf.get(f"hand/{hand_id}")
    if row is None:
        raise no_such_hand()
    return codec.decode(StoredHand, row)


async def has_played(shelf: Shelf, deal: Stored) -> bool:
    return await shelf.get(f"seen/{fingerprint(deal)}") is not None


async def latest(shelf: Shelf, most: int | None = None) -> list[Result]:
    """Every game's results, oldest first. The oldest may lack their points."""
    rows = sorted(await shelf.under("result/"), key=lambda row: json.loads(row)["finished"])
    return list(_in_their_games(map(_decoded, rows[-most:] if most else rows)))


@cache
def _decoded(row: str) -> Result:
    """Progress asks for years of them again and again, while the coach is at work."""
    return codec.decode(Result, row)


async def results(shelf: Shelf, game: str) -> list[Result]:
    """Oldest first."""
    return [await _with_points(shelf, it) for it in await latest(shelf) if it.game == game]


async def _with_points(shelf: Shelf, result: Result) -> Result:
    """The first release stored only the tricks. Playing a hand through is slow, so is done once."""
    if result.points is not None or not named(result.game).has_bids:
        return result
    hand = (await find_hand(shelf, result.hand_id)).record.hand
    result = replace(result, points=hand.points(side_of(result.seat)))
    with suppress(Stuck):
        await shelf.write({}, {f"result/{result.hand_id}": codec.encode(result)})
    return result


async def on_shared_device(shelf: Shelf) -> list[Result]:
    """Everyone's hands at the tables that had companions, oldest first, and with no trump told."""
    rows = await shelf.under("hand/")
    # Decoding years of solo hands would take seconds.
    shared = [codec.decode(StoredHand, row) for row in rows if f'"{companions_of(PLAYER)}"' in row]
    tables = {hand.table_id for hand in shared}
    own = (codec.decode(Result, row) for row in await shelf.under("result/") if tables)
    theirs = (
        _result(it, its, None) for it in shared for its in it.sittings if its.player != PLAYER
    )
    return list(_in_their_games([*(it for it in own if it.table_id in tables), *theirs]))


def _in_their_games(results: Iterable[Result]) -> Iterator[Result]:
    """In order. Those stored by the first release do not say which game of their table they are."""
    last_hands: dict[str, set[str]] = defaultdict(set)
    for it in sorted(results, key=lambda it: (it.finished, it.table_id, it.brief.hand_number)):
        games_over = len(last_hands[it.table_id] - {it.hand_id})
        yield replace(it, games_before=max(it.games_before, games_over))
        if it.brief.won_by:
            last_hands[it.table_id].add(it.hand_id)
