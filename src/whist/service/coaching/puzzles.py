"""Setting puzzles, and keeping each person's tries."""

import time
from dataclasses import dataclass

from whist import coach
from whist.coach import classic
from whist.coach.puzzles import Entry, Puzzle, Record, Try, library, outcome_of, summary
from whist.coach.puzzles.series import next_in_series, no_such_puzzle
from whist.coach.puzzles.shapes import PuzzleOverview
from whist.rules import Card, Seat
from whist.service.coaching.analysis import Analysis
from whist.service.coaching.archive import Archive
from whist.service.portable import clock
from whist.service.portable.shapes import PuzzleShown, PuzzleSource, TryShown
from whist.store import puzzles
from whist.store.database import Database
from whist.store.players import Player
from whist.store.puzzles import StoredMistake
from whist.tables.refusal import Refusal, by_the_rules
from whist.tables.stored_values import Mark, is_withheld


@dataclass(frozen=True, slots=True)
class _Solver:
    """What is known of one caller."""

    record: Record
    mistakes: dict[str, StoredMistake]


class Puzzles:
    def __init__(self, database: Database, archive: Archive, analysis: Analysis) -> None:
        self._database = database
        self._archive = archive
        self._analysis = analysis
        self._library = library()

    async def overview(self, visitor: Player | None) -> PuzzleOverview:
        return summary.overview((await self._solver(visitor)).record)

    async def one(self, puzzle_id: str, visitor: Player | None) -> PuzzleShown:
        return await self._question(await self._solver(visitor), puzzle_id)

    async def next(self, visitor: Player | None, tip: str | None, due: bool) -> PuzzleShown:
        solver = await self._solver(visitor)
        return await self._question(solver, next_in_series(solver.record, tip, due).id)

    async def attempt(self, puzzle_id: str, player: Player, id: str, card: Card) -> TryShown:
        puzzle = await self._puzzle(await self._solver(player), puzzle_id)
        if puzzle.needs_judging(card):
            known = await self._analysis.judge(classic.seen(puzzle.view), card)
            puzzle = puzzle.with_judgement(card, known)
        with by_the_rules():
            outcome = outcome_of(puzzle, card)
        kept = await self._database.write(
            puzzles.add_try, player.id, id, puzzle_id, card.value, outcome.correct
        )
        if kept != (puzzle_id, card):
            raise Refusal("id_reused", "That id was used for another try.")
        record = (await self._solver(player)).record
        return {**outcome.as_json(), **summary.standing(record, puzzle.entry)}

    async def _solver(self, visitor: Player | None) -> _Solver:
        tries = await self._database.read(puzzles.tries_of, visitor.id) if visitor else []
        game = classic.VARIANT.name
        found = await self._database.read(puzzles.mistakes_of, visitor.id, game) if visitor else []
        own = {_entry(mistake): mistake for mistake in found if _comes_back(mistake)}
        entries = [*self._library.entries.values(), *own]
        record = Record(entries, [Try(*each) for each in tries], int(time.time()))
        return _Solver(record, {entry.id: mistake for entry, mistake in own.items()})

    async def _question(self, solver: _Solver, puzzle_id: str) -> PuzzleShown:
        question = summary.question(solver.record, await self._puzzle(solver, puzzle_id))
        own = solver.mistakes.get(puzzle_id)
        source = (
            PuzzleSource(hand=own.hand_id, finished=clock.moment(own.finished)) if own else None
        )
        return {**question, "source": source}

    async def _puzzle(self, solver: _Solver, puzzle_id: str) -> Puzzle:
        if puzzle_id in self._library.entries:
            return self._library.puzzle(puzzle_id)
        if puzzle_id not in solver.mistakes:
            raise no_such_puzzle()
        own = solver.mistakes[puzzle_id]
        verdict = coach.Verdict.from_json(own.verdict)
        hand = classic.played((await self._archive.hand(own.hand_id)).record)
        return Puzzle.of_mistake(
            _entry(own), hand.rewind(verdict.index).view(Seat(verdict.seat)), verdict
        )


def _entry(mistake: StoredMistake) -> Entry:
    return Entry.of_mistake(mistake.hand_id, coach.Verdict.from_json(mistake.verdict))


def _comes_back(mistake: StoredMistake) -> bool:
    """Not from a hand that is secret, or was a second go, or was partly the computer's."""
    is_secret = is_withheld(mistake.brief.secret_on, clock.today())
    return not is_secret and {Mark.REPLAY, Mark.STAND_IN}.isdisjoint(mistake.marks)
