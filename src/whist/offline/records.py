"""What is kept beside the log: the tables to come back to, finished hands, results and tries."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from whist.offline import codec
from whist.offline.shelf import Shelf
from whist.rules import Card
from whist.service.portable.listings import table_listed
from whist.tables.records import (
    Brief,
    FinishedHand,
    Listed,
    Result,
    StoredHand,
    changed_summary,
    fingerprint,
    finished_hand,
    no_such_hand,
)
from whist.tables.stored_values import Mode, Stored
from whist.tables.table import Table

PLAYER = "me"
"""A browser has one player. Those who share it are that player's companions."""


@dataclass(frozen=True, slots=True)
class StoredTry:
    puzzle: str
    card: Card
    when: float
    correct: bool


def beside_the_log(before: Table, after: Table, now: int) -> dict[str, str | None]:
    """All that must be written together with this change."""
    rows: dict[str, str | None] = {}
    if summary := changed_summary(before, after):
        rows[f"table/{after.id}"] = listing(Listed(after.id, now, summary))
    if hand := finished_hand(before, after):
        rows |= _hand_rows(hand, after.id, now)
    return rows


def listing(table: Listed) -> str | None:
    """Its line on the home page, if it can be come back to."""
    summary = table.summary
    over = not summary.members or (summary.finished and summary.mode is Mode.SOLO)
    return None if over else codec.encode(table_listed(table, PLAYER))


def _hand_rows(hand: FinishedHand, table_id: str, now: int) -> dict[str, str]:
    stored = StoredHand(hand.id, table_id, now, hand.record, hand.sittings)
    rows = {f"hand/{hand.id}": codec.encode(stored)}
    if own := stored.sitting_of(PLAYER):
        brief, part = Brief.of(hand.record, hand.trump), (own.name, own.seat, own.tricks, own.marks)
        game = (hand.record.game, own.games_before, own.absent)
        result = Result(hand.id, table_id, now, brief, PLAYER, *part, None, *game)
        rows[f"result/{hand.id}"] = codec.encode(result)
        rows[f"seen/{fingerprint(hand.record.deal)}"] = hand.id
    return rows


async def find_hand(shelf: Shelf, hand_id: str) -> StoredHand:
    row = await shelf.get(f"hand/{hand_id}")
    if row is None:
        raise no_such_hand()
    return codec.decode(StoredHand, row)


async def has_played(shelf: Shelf, deal: Stored) -> bool:
    return await shelf.get(f"seen/{fingerprint(deal)}") is not None


async def results(shelf: Shelf) -> list[Result]:
    """Oldest first."""
    found = [codec.decode(Result, row) for row in await shelf.under("result/")]
    found.sort(key=lambda it: (it.finished, it.table_id, it.brief.hand_number))
    return list(_in_their_games(found))


def _in_their_games(results: list[Result]) -> Iterator[Result]:
    """Those stored by the first release do not say which of their table's games they are from."""
    games_over: Counter[str] = Counter()
    for it in results:
        yield replace(it, games_before=max(it.games_before, games_over[it.table_id]))
        games_over[it.table_id] += bool(it.brief.won_by)
