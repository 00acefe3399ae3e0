"""The puzzles' routes, on what a browser keeps."""

import time
from dataclasses import dataclass

from whist.coach.judge import judge_choice
from whist.coach.puzzles import Try
from whist.coach.puzzles.shapes import PuzzleOverview
from whist.coach.verdict import Judgement
from whist.games import Move, View
from whist.games.moves import parse_move
from whist.offline import codec, records, reviews
from whist.offline.request import Request
from whist.offline.shelf import Shelf
from whist.service.portable import puzzles
from whist.service.portable.progress import MOST_READ
from whist.service.portable.shapes import PuzzleShown, TryShown
from whist.tables.records import PlayedHand


@dataclass(frozen=True, slots=True)
class OnTheShelf:
    shelf: Shelf

    async def tries(self) -> list[Try]:
        stored = [codec.decode(records.StoredTry, row) for row in await self.shelf.under("try/")]
        in_order = sorted(stored, key=lambda it: it.when)
        return [Try(it.puzzle, int(it.when), it.correct) for it in in_order]

    async def add_try(self, id: str, puzzle: str, move: Move, correct: bool) -> tuple[str, Move]:
        tried, key = records.StoredTry(puzzle, move, time.time(), correct), f"try/{id}"
        if not await self.shelf.write({key: codec.encode(tried)}, {}):
            tried = codec.decode(records.StoredTry, await self.shelf.get(key) or "")
        return tried.puzzle, tried.card

    async def verdicts(self) -> list[puzzles.OwnVerdict]:
        results = await records.latest(self.shelf, MOST_READ)
        made = await reviews.own_verdicts(self.shelf, results)
        return [
            puzzles.OwnVerdict(it.hand_id, it.game, it.finished, verdict, it.marks)
            for it in reversed(results)
            for verdict in made[it.hand_id]
        ]

    async def hand(self, hand_id: str) -> PlayedHand:
        return (await records.find_hand(self.shelf, hand_id)).record

    async def judge(self, view: View, move: Move) -> Judgement:
        return judge_choice(view, move)


async def list_puzzles(shelf: Shelf, request: Request) -> PuzzleOverview:
    return await puzzles.overview(OnTheShelf(shelf), request.asked("game"))


async def next_puzzle(shelf: Shelf, request: Request) -> PuzzleShown:
    tip, due = request.asked("tip"), request.asked("due") == "true"
    return await puzzles.next_for(OnTheShelf(shelf), tip, due, request.asked("game"))


async def read_puzzle(shelf: Shelf, request: Request) -> PuzzleShown:
    return await puzzles.one(OnTheShelf(shelf), request.id, request.asked("game"))


async def try_puzzle(shelf: Shelf, request: Request) -> TryShown:
    id, move = request.body["id"], parse_move(request.body.get("move") or request.body["card"])
    return await puzzles.attempt(OnTheShelf(shelf), request.id, id, move, request.asked("game"))
