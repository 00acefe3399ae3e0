"""The order of a game's puzzles, from the easiest, and which of them are set."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from math import log2

from mining.recipe import Recipe
from whist.coach.puzzles.knowledge import telling_tricks
from whist.coach.puzzles.library import Row

_GRADES = 5
_FIRST_LESSONS = 20
_MOST_ANSWERS = 2
_MOST_CHOICES = 6
"""Of sixteen bids, nobody weighs more than a few."""


def in_order(recipe: Recipe, puzzles: Sequence[Row]) -> Iterator[Row]:
    """A tip that has too many keeps its first lessons, and an even spread of the rest."""
    ranked = sorted(puzzles, key=lambda row: (hardness(recipe, row), row.entry.id))
    lessons = _first_lessons(recipe, ranked)
    rest = [row for row in ranked if row not in lessons]
    kept = {row.entry.id for row in lessons}
    for group in {row.entry.group for row in rest}:
        room = recipe.most_of_a_tip - sum(row.entry.group == group for row in lessons)
        ids = [row.entry.id for row in rest if row.entry.group == group]
        kept.update(ids[len(ids) * (2 * at + 1) // (2 * room)] for at in range(room))
    place = 0
    for row in (*lessons, *rest):
        difficulty, is_set = min(_GRADES, 1 + place * _GRADES // len(kept)), row.entry.id in kept
        place += is_set
        yield replace(row, entry=replace(row.entry, difficulty=difficulty, is_set=is_set))


def hardness(recipe: Recipe, row: Row) -> float:
    """Points for a poor guess, a narrow margin, remembering, no trump, and each level that errs."""
    view = row.position.view
    runs = recipe.variant.evaluator().equals(view)
    odds = min(_MOST_CHOICES, len(runs) / sum(run[0] in row.answers for run in runs))
    unusual = bool(telling_tricks(view)) + bool(view.played and not view.trump)
    erring = recipe.levels_astray(view, row.answers)
    return log2(odds) + 2 * recipe.wide / min(row.losses.values()) + unusual + 1.5 * erring


def _first_lessons(recipe: Recipe, ranked: Sequence[Row]) -> list[Row]:
    """The first tips take turns, each with its plainest position first."""
    plain = sorted((row for row in ranked if _is_plain(recipe, row)), key=_clutter)
    by_tip = ([row for row in plain if row.entry.group == tip] for tip in recipe.first_tips)
    return [*filter(None, chain.from_iterable(zip_longest(*by_tip)))][:_FIRST_LESSONS]


def _is_plain(recipe: Recipe, row: Row) -> bool:
    """Early in a hand with trumps, with nothing to remember, and solved as Normal would."""
    view = row.position.view
    if row.entry.group not in recipe.first_tips or len(row.answers) > _MOST_ANSWERS:
        return False
    usual = recipe.variant.player("normal").choose(view)
    is_early = len(view.hand) + 1 >= len(view.tricks) and not telling_tricks(view)
    is_usual = (usual.move, usual.tip) == (row.answers[0], row.entry.group)
    return is_early and is_usual and bool(view.trump or not view.played)


def _clutter(row: Row) -> tuple[int, ...]:
    """Others' cards that are not of the suit led, several right moves, and tricks gone by."""
    view = row.position.view
    return len(view.trick.renounced), len(row.answers), len(view.tricks)
