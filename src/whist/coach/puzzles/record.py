"""What a person's tries add up to: which puzzles are solved, which come back, and what is next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from whist.coach.puzzles.puzzle import Entry
from whist.coach.puzzles.rating import Rating
from whist.coach.puzzles.shapes import State

_IN_TURN = 8
"""So many puzzles, the first lessons, are set to everyone before the rating has a say."""

_TRIES_BETWEEN = 5
_HOUR = 3600
_CHECK_AFTER = 3 * 24 * _HOUR

_NEWCOMER = Rating(1000)
_EASIEST, _HARDEST = 600, 2000
_PUZZLES_DEVIATION = 150
"""A puzzle's rating comes of its place in the order, which is a rule of thumb."""
_WITHIN_REACH = 150
"""A puzzle rated so much below a person is solved seven times in ten."""
_NEAR = 100
"""Within so much of that, a change of tip matters more than the rating."""


@dataclass(frozen=True, slots=True)
class Try:
    puzzle: str
    when: int
    """In Unix seconds."""
    correct: bool


@dataclass(frozen=True, slots=True)
class _Standing:
    solved: bool
    back_at: int | None = None
    back_after_tries: int | None = None

    def is_due(self, now: int, tries: int) -> bool:
        by_time = self.back_at is not None and now >= self.back_at
        return by_time or (self.back_after_tries is not None and tries >= self.back_after_tries)


class Record:
    """One person's standing among one game's puzzles, their own mistakes among them.

    A missed puzzle comes back after five more tries or an hour, and once more three days after it
    is put right. Getting it right before then shows only that the answer was remembered.
    """

    def __init__(self, entries: Iterable[Entry], tries: Sequence[Try], now: int) -> None:
        """Both in order: the entries easiest first, and the tries oldest first."""
        self._all, tried = list(entries), {each.puzzle for each in tries}
        self.entries = {it.id: it for it in self._all if it.is_set or it.id in tried}
        self._tries = [each for each in tries if each.puzzle in self.entries]
        self._now = now
        self._standings: dict[str, _Standing] = {}
        self._first_tries: list[Try] = []
        self._last_was_new = True
        for number, each in enumerate(self._tries):
            self._count(each, number)

    def _count(self, tried: Try, number: int) -> None:
        # Taken out and put back, so that the standings stay in the order last tried.
        old = self._standings.pop(tried.puzzle, None)
        kind = self.entries[tried.puzzle].kind
        self._last_was_new = old is None and kind != "mistake"
        if old is None and kind == "puzzle":
            self._first_tries.append(tried)
        self._standings[tried.puzzle] = _after(old, tried, number)

    @cached_property
    def _puzzles_ratings(self) -> dict[str, float]:
        """Evenly spread over the order, spare puzzles included, so the same for everyone."""
        mined = [entry.id for entry in self._all if entry.kind == "puzzle"]
        step = (_HARDEST - _EASIEST) / max(1, len(mined) - 1)
        return {puzzle: _EASIEST + step * place for place, puzzle in enumerate(mined)}

    @cached_property
    def ratings(self) -> list[Rating]:
        """The person's at the start, and after each first try at a mined puzzle."""
        ratings = [_NEWCOMER]
        for tried in self._first_tries:
            puzzle = Rating(self._puzzles_ratings[tried.puzzle], _PUZZLES_DEVIATION)
            ratings.append(ratings[-1].after([(puzzle, tried.correct)]))
        return ratings

    def rated_at(self, entry: Entry) -> int | None:
        """The place in `ratings` of the one that this puzzle gave, if it has had just one try."""
        tries = [each for each in self._tries if each.puzzle == entry.id]
        is_rated = len(tries) == 1 and entry.kind == "puzzle"
        return 1 + self._first_tries.index(tries[0]) if is_rated else None

    def state(self, entry: Entry) -> State:
        """One's own mistake was missed at the table."""
        if standing := self._standings.get(entry.id):
            return "solved" if standing.solved else "missed"
        return "missed" if entry.kind == "mistake" else "new"

    def is_due(self, entry: Entry) -> bool:
        standing = self._standings.get(entry.id)
        return standing.is_due(self._now, len(self._tries)) if standing else entry.kind == "mistake"

    def due(self) -> list[Entry]:
        """The longest waiting first, and then the mistakes that have not been tried."""
        tried = [self.entries[puzzle] for puzzle in self._standings]
        untried = [entry for entry in self.entries.values() if entry.id not in self._standings]
        return [entry for entry in tried + untried if self.is_due(entry)]

    def next_of_all(self) -> Entry:
        """New puzzles, about as hard as the person can solve, by turns with those that are due."""
        due = self.due()
        if due and self._last_was_new:
            return due[0]
        return self._within_reach() or next(iter(due), None) or self._longest_ago(self.entries)

    def next_of_group(self, group: str) -> Entry | None:
        """What is due, then the easiest new one, and then they go round again."""
        members = {puzzle: it for puzzle, it in self.entries.items() if it.group == group}
        due = [entry for entry in self.due() if entry.id in members]
        new = [entry for entry in members.values() if self.state(entry) == "new"]
        return next(iter(due + new), None) or (self._longest_ago(members) if members else None)

    def _within_reach(self) -> Entry | None:
        mined = [entry for entry in self.entries.values() if entry.kind == "puzzle"]
        new = [entry for entry in mined if entry.id not in self._standings]
        if len(self._first_tries) < _IN_TURN:
            return next(iter(new), None)
        just_had = {self.entries[each.puzzle].group for each in self._tries[-3:]}
        aim = self.ratings[-1].rating - _WITHIN_REACH

        def distance(entry: Entry) -> float:
            return abs(self._puzzles_ratings[entry.id] - aim) + _NEAR * (entry.group in just_had)

        return min(new, key=distance, default=None)

    def _longest_ago(self, among: dict[str, Entry]) -> Entry:
        return next(among[puzzle] for puzzle in (*self._standings, *among) if puzzle in among)


def _after(old: _Standing | None, tried: Try, number: int) -> _Standing:
    if not tried.correct:
        return _Standing(False, tried.when + _HOUR, number + 1 + _TRIES_BETWEEN)
    if old is None:
        return _Standing(True)
    if not old.is_due(tried.when, number):
        return old
    return _Standing(True, None if old.solved else tried.when + _CHECK_AFTER)
