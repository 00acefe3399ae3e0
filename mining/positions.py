"""The first stage: positions and their margins, for the tips that still want some."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence

from mining.filing import telling_lesson
from mining.margins import Split, at_a_glance, confirmed_losses
from mining.recipe import Recipe
from whist.coach.puzzles import Entry
from whist.coach.puzzles.library import Row
from whist.coach.puzzles.position import AnyPosition, position_of
from whist.coach.puzzles.puzzle import JUDGEMENT
from whist.games import Move, View

_FEWEST_CARDS = 3
_MOST_OF_A_HAND = 2
_SORTS_OF_A_TIP = 3


class Wants:
    """Without a quota, half of all puzzles would be taking a trick in the last seat."""

    def __init__(self, recipe: Recipe, rows: Iterable[Row], only: Container[str]) -> None:
        self._only = only
        self._most, self._patience = recipe.most_of_a_tip, recipe.patience
        self._found: Counter[object] = Counter()
        self._looks: Counter[str] = Counter()
        for row in rows:
            self.note(row.position.view, row.entry.group)

    def note(self, view: View, group: str) -> None:
        self._found.update([group, _sort(view, group)])

    def is_worth_a_look(self, view: View, group: str) -> bool:
        if not self.has_room(view, group):
            return False
        self._looks[group] += 1
        return self._looks[group] <= self._patience * (2 + self._found[group])

    def has_room(self, view: View, group: str) -> bool:
        is_fresh = self._found[_sort(view, group)] < self._most / _SORTS_OF_A_TIP
        is_wanted = not self._only or group in self._only
        return is_wanted and self._found[group] < self._most and (is_fresh or not view.played)


def _sort(view: View, group: str) -> tuple[object, ...]:
    return group, len(view.hand) // 3, len(view.trick.plays)


def mine(
    recipe: Recipe, shipped: Sequence[Row], deals: Iterable[int], only: Container[str] = ()
) -> Iterator[Row]:
    """New puzzles, as yet with no words and no place in the order. `only` names some tips."""
    wants = Wants(recipe, (row for row in shipped if row.entry.kind == "puzzle"), only)
    known = {row.position.id for row in shipped}
    for number in deals:
        kept: set[str] = set()
        for hand, usual in recipe.played(number):
            if len(hand.held(hand.turn or "")) < _FEWEST_CARDS or len(kept) == _MOST_OF_A_HAND:
                break
            if only and usual.tip not in only:
                continue
            view = hand.view(hand.turn or "")
            if not (split := _promising(recipe, view, wants, kept, usual.tip if only else None)):
                continue
            position = position_of(hand, number)
            if position.id not in known and (row := _confirmed(recipe, position, split, wants)):
                wants.note(view, row.entry.group)
                kept.add(row.entry.group)
                yield row


def _promising(
    recipe: Recipe, view: View, wants: Wants, had: set[str], sought: str | None
) -> Split | None:
    """The cheapest tests come first. One hand never gives two puzzles of a tip."""
    runs = recipe.variant.evaluator().equals(view)
    likely = (sought or _likely_group(recipe, view, runs)) if runs[1:] else None
    if not likely or likely in had or not wants.is_worth_a_look(view, likely):
        return None
    if not (split := at_a_glance(recipe, view, [run[0] for run in runs])):
        return None
    group = _group(recipe, view, [it for run in runs if run[0] in split.right for it in run])
    return split if group and group not in had and wants.has_room(view, group) else None


def _likely_group(recipe: Recipe, view: View, runs: Sequence[Sequence[Move]]) -> str | None:
    favourite = recipe.favourite(view)
    return _group(recipe, view, next(run for run in runs if favourite in run))


def _confirmed(recipe: Recipe, position: AnyPosition, split: Split, wants: Wants) -> Row | None:
    """In the view that ships, with the table turned. Hint must agree, and its move comes first."""
    view, variant = position.view, recipe.variant
    runs, tutor = {run[0]: run for run in variant.evaluator().equals(view)}, variant.tutor(view)
    hinted = tutor.advised().move
    right = sorted(split.right, key=lambda move: hinted not in runs[move])
    if hinted not in runs[right[0]] or any(map(tutor.error_in, right[1:])):
        return None
    answers = [hinted, *(it for move in right for it in runs[move] if it != hinted)]
    group = _group(recipe, view, answers)
    if not group or not wants.has_room(view, group):
        return None
    if not (losses := confirmed_losses(recipe, view, Split(right, split.wrong))):
        return None
    each = {it: loss for move, loss in losses.items() for it in runs[move]}
    return Row(
        Entry(position.id, "puzzle", group, 1, variant.name), position, (*answers,), each, {}
    )


def _group(recipe: Recipe, view: View, right: Sequence[Move]) -> str | None:
    """With no tip, it must be a card that a level misses. A bid would rest on play-outs alone."""
    if lesson := telling_lesson(recipe, view, right, recipe.lessons(view)):
        return lesson.tip
    return JUDGEMENT if right[0] in view.hand and recipe.levels_astray(view, right) else None
