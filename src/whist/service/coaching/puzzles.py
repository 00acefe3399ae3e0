"""Setting puzzles, and keeping each person's tries."""

import time
from dataclasses import dataclass

from whist import coach
from whist.coach import classic
from whist.coach.puzzles import Entry, Puzzle, Record, Try, library, outcome_of, summary
from whist.coach.puzzles.series import next_in_series, no_such_puzzle
from whist.coach.puzzles.shapes import PuzzleOverview
from whist.rules import Card, Seat
from whist.service.club import Club
from whist.service.coaching.archive import open_hand
from whist.service.portable import clock
from whist.service.portable.shapes import PuzzleShown, PuzzleSource, TryShown
from whist.store import puzzles
from whist.store.players import Player
from whist.store.puzzles import StoredMistake
from whist.tables.refusal import Refusal, by_the_rules
from whist.tables.stored_values import Mark, is_withheld


@dataclass(frozen=True, slots=True)
class _Solver:
    """What is known of one caller."""

    record: Record
    mistakes: dict[str, StoredMistake]


async def overview(club: Club, visitor: Player | None) -> PuzzleOverview:
    return summary.overview((await _solver(club, visitor)).record)


async def one(club: Club, puzzle_id: str, visitor: Player | None) -> PuzzleShown:
    return await _question(club, await _solver(club, visitor), puzzle_id)


async def next_for(club: Club, visitor: Player | None, tip: str | None, due: bool) -> PuzzleShown:
    solver = await _solver(club, visitor)
    return await _question(club, solver, next_in_series(solver.record, tip, due).id)


async def attempt(club: Club, puzzle_id: str, player: Player, id: str, card: Card) -> TryShown:
    puzzle = await _puzzle(club, await _solver(club, player), puzzle_id)
    if puzzle.needs_judging(card):
        known = await club.analysis.judge(classic.seen(puzzle.view), card)
        puzzle = puzzle.with_judgement(card, known)
    with by_the_rules():
        outcome = outcome_of(puzzle, card)
    kept = await club.database.write(
        puzzles.add_try, player.id, id, puzzle_id, card.value, outcome.correct
    )
    if kept != (puzzle_id, card):
        raise Refusal("id_reused", "That id was used for another try.")
    record = (await _solver(club, player)).record
    return {**outcome.as_json(), **summary.standing(record, puzzle.entry)}


async def _solver(club: Club, visitor: Player | None) -> _Solver:
    tries = await club.database.read(puzzles.tries_of, visitor.id) if visitor else []
    game = classic.VARIANT.name
    found = await club.database.read(puzzles.mistakes_of, visitor.id, game) if visitor else []
    own = {_entry(mistake): mistake for mistake in found if _comes_back(mistake)}
    entries = [*library().entries.values(), *own]
    tried = [Try(it.puzzle_id, it.tried, it.correct) for it in tries]
    record = Record(entries, tried, int(time.time()))
    return _Solver(record, {entry.id: mistake for entry, mistake in own.items()})


async def _question(club: Club, solver: _Solver, puzzle_id: str) -> PuzzleShown:
    question = summary.question(solver.record, await _puzzle(club, solver, puzzle_id))
    own = solver.mistakes.get(puzzle_id)
    source = PuzzleSource(hand=own.hand_id, finished=clock.moment(own.finished)) if own else None
    return {**question, "source": source}


async def _puzzle(club: Club, solver: _Solver, puzzle_id: str) -> Puzzle:
    if puzzle_id in library().entries:
        return library().puzzle(puzzle_id)
    if puzzle_id not in solver.mistakes:
        raise no_such_puzzle()
    own = solver.mistakes[puzzle_id]
    verdict = coach.Verdict.from_json(own.verdict)
    hand = classic.played((await open_hand(club.database, own.hand_id)).record)
    return Puzzle.of_mistake(
        _entry(own), hand.rewind(verdict.index).view(Seat(verdict.seat)), verdict
    )


def _entry(mistake: StoredMistake) -> Entry:
    return Entry.of_mistake(mistake.hand_id, coach.Verdict.from_json(mistake.verdict))


def _comes_back(mistake: StoredMistake) -> bool:
    """Not from a hand that is secret, or was a second go, or was partly the computer's."""
    is_secret = is_withheld(mistake.brief.secret_on, clock.today())
    return not is_secret and {Mark.REPLAY, Mark.STAND_IN}.isdisjoint(mistake.marks)
