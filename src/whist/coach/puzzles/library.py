"""The puzzles and exercises that ship, in a file for each game. `mining/` writes them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import TypeVar

from whist.coach.puzzles.position import AnyPosition, read_position
from whist.coach.puzzles.puzzle import Entry, Puzzle
from whist.coach.verdict import as_played
from whist.games import DEFAULT, Move, named
from whist.games.catalogue import hand_of

_Value = TypeVar("_Value")

_SPARE = "spare"
"""In place of its kind, for a puzzle that is no longer set."""


@dataclass(frozen=True)
class Row:
    """A line of a game's file. Its cards are laid out only when the puzzle is opened."""

    entry: Entry
    position: AnyPosition
    answers: tuple[Move, ...]
    losses: Mapping[Move, float]
    words: Mapping[Move, str]

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.entry, self.position.view, self.answers, self.losses, self.words)

    def written(self) -> str:
        entry = self.entry
        head = entry.id, entry.kind if entry.is_set else _SPARE, entry.group, entry.difficulty or ""
        losses = _by_value({move: f"{loss:.2f}" for move, loss in self.losses.items()})
        moves = " ".join(self.answers), " ".join(losses), *_by_value(self.words)
        return "\t".join(map(str, (*head, *self.position.fields, *moves)))


class Library:
    """One game's. Within a group, and among all the mined puzzles, the easiest comes first."""

    def __init__(self, game: str) -> None:
        self._variant = named(game)
        file = files("whist.coach.puzzles") / "shipped" / f"{game}.tsv"
        lines = file.read_text(encoding="utf-8").splitlines() if file.is_file() else []
        self._lines = {line.partition("\t")[0]: line for line in lines}
        self.entries: dict[str, Entry] = {id: _entry(game, it) for id, it in self._lines.items()}
        self._add_examples()

    def puzzle(self, puzzle_id: str) -> Puzzle:
        """Raises `KeyError` if there is none."""
        entry = self.entries[puzzle_id]
        return self._row(puzzle_id).puzzle if puzzle_id in self._lines else self._example(entry)

    def rows(self) -> list[Row]:
        return [*map(self._row, self._lines)]

    def _add_examples(self) -> None:
        """Where the miner finds nothing to try, there is the guide's own example."""
        served = {entry.group for entry in self.entries.values()}
        for tip, told in self._variant.catalogue.items():
            if tip not in served and "deal" in (told.example or ()):
                entry = Entry(
                    f"{self._variant.name}-{tip}", "exercise", tip, game=self._variant.name
                )
                self.entries[entry.id] = entry

    def _example(self, entry: Entry) -> Puzzle:
        example = self._variant.catalogue[entry.group].example or {}
        hand, moves = hand_of(self._variant, example), example["moves"].split()
        words = dict.fromkeys(map(as_played, moves), example["story"])
        return Puzzle(entry, hand.view(hand.turn or ""), tuple(words), words=words)

    def _row(self, puzzle_id: str) -> Row:
        fields = self._lines[puzzle_id].split("\t")
        position, (answers, losses, *words) = fields[4:8], fields[8:]
        return Row(
            self.entries[puzzle_id],
            read_position(self._variant, position),
            tuple(map(as_played, answers.split())),
            _by_move(losses.split(), float),
            _by_move(words, str),
        )


def library(game: str = DEFAULT.name) -> Library:
    return _read_once(game)


_read_once = cache(Library)


def _entry(game: str, line: str) -> Entry:
    id, kind, group, difficulty, _ = line.split("\t", 4)
    if kind == "exercise":
        return Entry(id, "exercise", group, game=game)
    return Entry(id, "puzzle", group, int(difficulty), game, is_set=kind != _SPARE)


def _by_value(values: Mapping[Move, str]) -> list[str]:
    """As in ``D9,D8=0.81``."""
    return [
        f"{','.join(move for move in values if values[move] == value)}={value}"
        for value in dict.fromkeys(values.values())
    ]


def _by_move(written: Iterable[str], read: Callable[[str], _Value]) -> dict[Move, _Value]:
    pairs = (each.split("=", 1) for each in written)
    return {as_played(move): read(value) for moves, value in pairs for move in moves.split(",")}
