"""The first stage: positions and their margins, for the tips that still want some."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from mining.filing import telling_lesson
from mining.margins import Split, at_a_glance, confirmed_losses
from mining.recipe import Recipe
from whist.coach.puzzles import Entry
from whist.coach.puzzles.library import Row
from whist.coach.puzzles.position import AnyPosition, position_of
from whist.coach.puzzles.puzzle import JUDGEMENT
from whist.games import Decision, Move, View

_FEWEST_CARDS = 3
_MOST_OF_A_HAND = 2
_SORTS_OF_A_TIP = 3


class Wants:
    """Without a quota, half of all puzzles would be taking a trick in the last seat."""

    def __init__(self, recipe: Recipe, rows: Iterable[Row]) -> None:
        self._most = recipe.most_of_a_tip
        self._found: Counter[object] = Counter()
        for row in rows:
            self.note(row.position.view, row.entry.group)

    def note(self, view: View, group: str) -> None:
        self._found.update([group, _sort(view, group)])

    def has_room(self, view: View, group: str) -> bool:
        is_fresh = self._found[_sort(view, group)] < self._most / _SORTS_OF_A_TIP
        return self._found[group] < self._most and (is_fresh or not view.played)


def _sort(view: View, group: str) -> tuple[object, ...]:
    return group, len(view.hand) // 3, len(view.trick.plays)


def mine(recipe: Recipe, shipped: Sequence[Row], deals: Iterable[int]) -> Iterator[Row]:
    """New puzzles, as yet with no words and no place in the order."""
    wants = Wants(recipe, (row for row in shipped if row.entry.kind == "puzzle"))
    known = {row.position.id for row in shipped}
    for number in deals:
        kept: set[str] = set()
        for hand in recipe.played(number):
            if len(hand.held(hand.turn or "")) < _FEWEST_CARDS or len(kept) == _MOST_OF_A_HAND:
                break
            view, position = hand.view(hand.turn or ""), position_of(hand, number)
            if position.id in known or not (split := _promising(recipe, view, wants, kept)):
                continue
            if row := _confirmed(recipe, position, split, wants):
                wants.note(view, row.entry.group)
                kept.add(row.entry.group)
                yield row


def _promising(recipe: Recipe, view: View, wants: Wants, had: set[str]) -> Split | None:
    """The cheapest tests come first. One hand never gives two puzzles of a tip."""
    runs = recipe.variant.evaluator().equals(view)
    lessons = recipe.lessons(view) if runs[1:] else []
    tips = {JUDGEMENT, *(it.tip for it in lessons if it.tip)} - had
    if not runs[1:] or not any(wants.has_room(view, tip) for tip in tips):
        return None
    if not (split := at_a_glance(recipe, view, [run[0] for run in runs])):
        return None
    right = [move for run in runs if run[0] in split.right for move in run]
    group = _group(telling_lesson(recipe, view, right, lessons))
    return split if group in tips and wants.has_room(view, group) else None


def _confirmed(recipe: Recipe, position: AnyPosition, split: Split, wants: Wants) -> Row | None:
    """In the view that ships, with the table turned. Hint must agree, and its move comes first."""
    view = position.view
    runs = {run[0]: run for run in recipe.variant.evaluator().equals(view)}
    hinted = recipe.variant.tutor(view).advised().move
    right = sorted(split.right, key=lambda move: hinted not in runs[move])
    if hinted not in runs[right[0]]:
        return None
    if not (losses := confirmed_losses(recipe, view, Split(right, split.wrong))):
        return None
    answers: list[Move] = [hinted, *(it for move in right for it in runs[move] if it != hinted)]
    group = _group(telling_lesson(recipe, view, answers, recipe.lessons(view)))
    entry = Entry(position.id, "puzzle", group, 1, recipe.variant.name)
    each = {it: loss for move, loss in losses.items() for it in runs[move]}
    return Row(entry, position, tuple(answers), each, {}) if wants.has_room(view, group) else None


def _group(lesson: Decision | None) -> str:
    return lesson.tip if lesson and lesson.tip else JUDGEMENT
