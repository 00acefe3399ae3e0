"""Setting puzzles and answering tries, wherever a person's tries and hands are kept."""

import time
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Protocol

from whist.coach.puzzles import Entry, Puzzle, Record, Try, library, outcome_of, summary
from whist.coach.puzzles.shapes import PuzzleOverview
from whist.coach.verdict import Judgement, Verdict
from whist.games import DEFAULT, GAMES, Move, View, named
from whist.games.moves import kind_of
from whist.service.portable import clock
from whist.service.portable.shapes import PuzzleShown, PuzzleSource, TryShown
from whist.tables.records import PlayedHand
from whist.tables.refusal import NotFound, Refusal, by_the_rules
from whist.tables.stored_values import Mark, is_withheld

MOST_MISTAKES = 300


@dataclass(frozen=True, slots=True)
class OwnVerdict:
    """The coach's verdict on one of the person's own moves, with what matters of its hand."""

    hand_id: str
    game: str
    finished: int
    verdict: Verdict
    marks: Collection[Mark] = ()
    secret_on: date | None = None

    @property
    def comes_back(self) -> bool:
        """Not from a hand that is secret, or was a second go, or was partly the computer's."""
        known = self.verdict.from_view
        return (
            (known.verdict == "mistake" or known.plain_error)
            and not is_withheld(self.secret_on, clock.today())
            and {Mark.REPLAY, Mark.STAND_IN}.isdisjoint(self.marks)
        )


class Keeper(Protocol):
    """What the server, or a browser, keeps for one person."""

    async def tries(self) -> Sequence[Try]:
        """Oldest first."""

    async def add_try(self, id: str, puzzle: str, move: Move, correct: bool) -> tuple[str, Move]:
        """The puzzle and the move that are kept under this id: the first, if it is sent again."""

    async def verdicts(self) -> Sequence[OwnVerdict]:
        """Newest first. Those that found no fault may be left out."""

    async def hand(self, hand_id: str) -> PlayedHand: ...

    async def judge(self, view: View, move: Move) -> Judgement: ...


async def overview(keeper: Keeper, game: str | None = None) -> PuzzleOverview:
    return summary.overview((await _Solver.of(keeper, game)).records, game)


async def one(keeper: Keeper, puzzle_id: str, game: str | None = None) -> PuzzleShown:
    return await (await _Solver.of(keeper, game)).question(puzzle_id)


async def next_for(
    keeper: Keeper, tip: str | None, due: bool, game: str | None = None
) -> PuzzleShown:
    solver = await _Solver.of(keeper, game)
    return await solver.question((solver.next_due(tip) if due else solver.next_new(tip)).id)


async def attempt(
    keeper: Keeper, puzzle_id: str, id: str, move: Move, game: str | None = None
) -> TryShown:
    """Sent again with its `id`, a try is answered again and counted once."""
    puzzle = await (await _Solver.of(keeper, game)).puzzle(puzzle_id)
    if puzzle.needs_judging(move):
        puzzle = puzzle.with_judgement(move, await keeper.judge(puzzle.seen, move))
    with by_the_rules():
        outcome = outcome_of(puzzle, move)
    if await keeper.add_try(id, puzzle_id, str(move), outcome.correct) != (puzzle_id, move):
        raise Refusal("id_reused", "That id was used for another try.")
    records = (await _Solver.of(keeper, game)).records
    return {**outcome.as_json(), **summary.standing(records, puzzle.entry, game)}


@dataclass(frozen=True, slots=True)
class _Solver:
    """What is known of one caller, who may have named a game."""

    keeper: Keeper
    game: str | None
    records: summary.Records
    mistakes: dict[str, OwnVerdict]

    @classmethod
    async def of(cls, keeper: Keeper, game: str | None) -> "_Solver":
        with by_the_rules():
            named(game or DEFAULT.name)
        found = _one_a_choice(it for it in await keeper.verdicts() if it.comes_back)[:MOST_MISTAKES]
        own = {Entry.of_mistake(it.hand_id, it.verdict, it.game): it for it in found}
        tries, now, records = await keeper.tries(), int(time.time()), {}
        for name in GAMES:
            entries = [*library(name).entries.values(), *(it for it in own if it.game == name)]
            records[name] = Record(entries, tries, now)
        return cls(keeper, game, records, {entry.id: mistake for entry, mistake in own.items()})

    def next_due(self, tip: str | None) -> Entry:
        if due := [it for it in summary.due_in(self.records, self.game) if tip in (None, it.group)]:
            return due[0]
        raise NotFound("none_due", "No puzzle is waiting for another try just now.")

    def next_new(self, tip: str | None) -> Entry:
        record = self.records[self.game or DEFAULT.name]
        if tip is None and record.entries:
            return record.next_of_all()
        if tip is None:
            raise NotFound("no_puzzles", "Play this game, and your mistakes come back as puzzles.")
        if entry := record.next_of_group(tip):
            return entry
        raise NotFound("no_such_tip", "There are no puzzles for a tip of that name.")

    async def puzzle(self, puzzle_id: str) -> Puzzle:
        if own := self.mistakes.get(puzzle_id):
            before = (await self.keeper.hand(own.hand_id)).hand.rewind(own.verdict.index)
            entry, view = self.records[own.game].entries[puzzle_id], before.view(before.turn or "")
            return Puzzle.of_mistake(entry, view, own.verdict)
        for shipped in map(library, GAMES):
            if puzzle_id in shipped.entries:
                return shipped.puzzle(puzzle_id)
        raise NotFound("no_such_puzzle", "There is no such puzzle.")

    async def question(self, puzzle_id: str) -> PuzzleShown:
        puzzle = await self.puzzle(puzzle_id)
        standing = summary.standing(self.records, puzzle.entry, self.game)
        own = self.mistakes.get(puzzle_id)
        return {
            **puzzle.as_json(),
            **standing,
            "source": _source(own, puzzle.seen) if own else None,
        }


def _source(own: OwnVerdict, view: View) -> PuzzleSource:
    """House rules are told where they bear on a hand's worth, which is where there are bids."""
    variant = named(own.game)
    usual = variant.rules_type(players=view.rules.players)
    told = variant.summary(view.rules).sentences if variant.has_bids else []
    return {
        "hand": own.hand_id,
        "finished": clock.moment(own.finished),
        "index": own.verdict.index,
        "house_rules": [it for it in told if it not in variant.summary(usual).sentences],
    }


def _one_a_choice(mistakes: Iterable[OwnVerdict]) -> list[OwnVerdict]:
    """A hand's discards are one choice, and would make much the same puzzle."""
    kept: dict[object, OwnVerdict] = {}
    for it in mistakes:
        kept.setdefault((it.hand_id, it.verdict.card or kind_of(it.verdict.move)), it)
    return [*kept.values()]
