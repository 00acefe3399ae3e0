"""What the server keeps of one person's puzzles. `portable/puzzles.py` sets and answers them."""

from dataclasses import dataclass

from whist.coach import Judgement, Verdict
from whist.coach.puzzles import Try
from whist.games import Move, View
from whist.service.club import Club
from whist.service.coaching.archive import open_hand
from whist.service.portable.puzzles import MOST_MISTAKES, OwnVerdict
from whist.store import puzzles
from whist.store.players import Player
from whist.tables.records import PlayedHand


@dataclass(frozen=True, slots=True)
class InTheClub:
    """A stranger has nothing kept, and may only look."""

    club: Club
    player: Player | None

    async def tries(self) -> list[Try]:
        rows = (
            await self.club.database.read(puzzles.tries_of, self.player.id) if self.player else []
        )
        return [Try(it.puzzle_id, it.tried, it.correct) for it in rows]

    async def add_try(self, id: str, puzzle: str, move: Move, correct: bool) -> tuple[str, Move]:
        assert self.player
        return await self.club.database.write(
            puzzles.add_try, self.player.id, id, puzzle, move, correct
        )

    async def verdicts(self) -> list[OwnVerdict]:
        if not self.player:
            return []
        found = await self.club.database.read(puzzles.mistakes_of, self.player.id, MOST_MISTAKES)
        return [_own(mistake) for mistake in found]

    async def hand(self, hand_id: str) -> PlayedHand:
        return (await open_hand(self.club.database, hand_id)).record

    async def judge(self, view: View, move: Move) -> Judgement:
        return await self.club.analysis.judge(view, move)


def _own(it: puzzles.StoredMistake) -> OwnVerdict:
    verdict = Verdict.from_json(it.verdict)
    return OwnVerdict(it.hand_id, it.game, it.finished, verdict, it.marks, it.brief.secret_on)
