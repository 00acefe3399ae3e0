"""The routes that need the coach's package, which is imported only when one of them is asked."""

import time

from whist.coach.first_hand import FirstHand, first_hand
from whist.coach.puzzles import Puzzle, Record, Try, library, outcome_of, summary
from whist.coach.puzzles.series import next_in_series, no_such_puzzle
from whist.coach.puzzles.shapes import PuzzleOverview
from whist.games import DEFAULT
from whist.offline import codec, records
from whist.offline.request import Request
from whist.offline.shelf import Shelf
from whist.rules import Card
from whist.service.portable.exporting import pbn_name, pbn_of
from whist.service.portable.results import past_hands
from whist.service.portable.shapes import PuzzleShown, TryShown
from whist.tables.refusal import Refusal


async def guided_hand(shelf: Shelf, request: Request) -> FirstHand:
    return first_hand(map(Card.parse, request.query.get("card", [])))


async def list_puzzles(shelf: Shelf, request: Request) -> PuzzleOverview:
    return summary.overview(await _record(shelf))


async def next_puzzle(shelf: Shelf, request: Request) -> PuzzleShown:
    record = await _record(shelf)
    entry = next_in_series(record, request.asked("tip"), request.asked("due") == "true")
    return _question(record, entry.id)


async def read_puzzle(shelf: Shelf, request: Request) -> PuzzleShown:
    return _question(await _record(shelf), request.id)


async def try_puzzle(shelf: Shelf, request: Request) -> TryShown:
    """Sent again, a try is answered again and counted once."""
    puzzle, card = _puzzle(request.id), Card.parse(request.body["card"])
    outcome, key = outcome_of(puzzle, card), f"try/{request.body['id']}"
    tried = records.StoredTry(request.id, card, time.time(), outcome.correct)
    if not await shelf.write({key: codec.encode(tried)}, {}):
        first = codec.decode(records.StoredTry, await shelf.get(key) or "")
        if (first.puzzle, first.card) != (request.id, card):
            raise Refusal("id_reused", "That id was used for another try.")
    return {**outcome.as_json(), **summary.standing(await _record(shelf), puzzle.entry)}


async def read_history(shelf: Shelf, request: Request) -> dict[str, object]:
    results, game = await records.results(shelf), request.asked("game") or DEFAULT.name
    hands = past_hands(it for it in results if it.game == game)
    offset, limit = int(request.asked("offset") or 0), int(request.asked("limit") or 50)
    return {"total": len(hands), "hands": hands[offset : offset + limit]}


async def export_pbn(shelf: Shelf, request: Request) -> dict[str, str]:
    """The file's name and text, for the page to save."""
    ids = (request.asked("hands") or "").split(",")
    hands = [await records.find_hand(shelf, hand_id) for hand_id in ids]
    return {"name": pbn_name(ids[0]), "text": pbn_of(hands)}


def _puzzle(puzzle_id: str) -> Puzzle:
    if puzzle_id not in library().entries:
        raise no_such_puzzle()
    return library().puzzle(puzzle_id)


def _question(record: Record, puzzle_id: str) -> PuzzleShown:
    return {**summary.question(record, _puzzle(puzzle_id)), "source": None}


async def _record(shelf: Shelf) -> Record:
    stored = [codec.decode(records.StoredTry, row) for row in await shelf.under("try/")]
    in_order = sorted(stored, key=lambda it: it.when)
    tries = [Try(it.puzzle, int(it.when), it.correct) for it in in_order]
    return Record(library().entries.values(), tries, int(time.time()))
