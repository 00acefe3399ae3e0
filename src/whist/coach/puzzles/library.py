"""The puzzles and exercises that ship with the game. `mining/` makes their files."""

import csv
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from whist.coach.puzzles.position import Position, read_cards, read_losses, write_cards
from whist.coach.puzzles.puzzle import Entry, Puzzle
from whist.games.classic.players.tips import TIPS

POSITIONS, GROUPS, EXERCISES = "positions.tsv", "groups.tsv", "exercises.tsv"


class _Written(NamedTuple):
    position: Position
    answers: str
    losses: str = ""
    gain: str = ""


class Library:
    """Within a group, and among all the mined puzzles, the easiest comes first."""

    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}
        self._written: dict[str, _Written] = {}
        for entry, position, answers in shipped_exercises():
            self._add(entry, _Written(position, answers))
        self._read_puzzles()
        self._add_examples()

    def puzzle(self, puzzle_id: str) -> Puzzle:
        """Raises `KeyError` if there is none."""
        position, answers, losses, gain = self._written[puzzle_id]
        wrong = {card: loss for card, loss in read_losses(losses).items() if loss}
        return Puzzle(self.entries[puzzle_id], position.view, read_cards(answers), wrong, gain=gain)

    def _add(self, entry: Entry, written: _Written) -> None:
        self.entries[entry.id] = entry
        self._written[entry.id] = written

    def _read_puzzles(self) -> None:
        mined = {position.id: (position, losses) for position, losses in mined_positions()}
        for puzzle_id, group, difficulty, answers, gain in _rows(GROUPS):
            position, losses = mined[puzzle_id]
            entry = Entry(puzzle_id, "puzzle", group, int(difficulty))
            self._add(entry, _Written(position, answers, losses, gain))

    def _add_examples(self) -> None:
        """So that a tip has something to try from the day that it is written."""
        served = {entry.group for entry in self.entries.values()}
        for tip in TIPS.values():
            if tip.id not in served:
                position, answers = Position.of(tip.example.view), write_cards([tip.example.card])
                self._add(Entry.of_exercise(position, tip.id), _Written(position, answers))


@cache
def library() -> Library:
    return Library()


def mined_positions() -> Iterator[tuple[Position, str]]:
    """Each with its cards' losses, as written."""
    return ((Position(*fields), losses) for _, *fields, losses in _rows(POSITIONS))


def shipped_exercises() -> Iterator[tuple[Entry, Position, str]]:
    """Each with its answers, as written."""
    for exercise_id, tip, *fields, answers in _rows(EXERCISES):
        yield Entry(exercise_id, "exercise", tip), Position(*fields), answers


def _rows(name: str) -> Iterator[list[str]]:
    text = (files("whist.coach.puzzles") / name).read_text(encoding="ascii")
    return csv.reader(text.splitlines(), delimiter="\t")
