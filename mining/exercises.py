"""Exercises for the tips that have few puzzles: positions in which a tip asks for a move."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from mining.recipe import Recipe
from whist.coach import judge_choice
from whist.coach.puzzles import Entry
from whist.coach.puzzles.library import Row
from whist.coach.puzzles.position import AnyPosition, position_of
from whist.games import Decision, View

ENOUGH = 8
"""Puzzles and exercises together, for one tip."""
_HANDS = 400


def exercises(recipe: Recipe, puzzles: Sequence[Row], old: Sequence[Row]) -> Iterator[Row]:
    """Those that ship already, in today's words, and then any that are wanted."""
    kept = [_renewed(recipe, row) for row in old]
    wanted = Counter(dict.fromkeys(recipe.variant.tips, ENOUGH))
    wanted.subtract(row.entry.group for row in (*puzzles, *kept))
    used = {row.position.id for row in (*puzzles, *kept)}
    yield from kept
    for number in range(recipe.first_deal, recipe.first_deal + _HANDS):
        tips = set(+wanted)
        for position, lesson in _tipped_moves(recipe, number, tips) if tips else ():
            if position.id not in used and (row := _exercise(recipe, position, lesson)):
                wanted[row.entry.group] -= 1
                tips.discard(row.entry.group)
                used.add(position.id)
                yield row


def _renewed(recipe: Recipe, row: Row) -> Row:
    """People have links to these. One that its tip has ceased to fit goes under another."""
    view, usual = row.position.view, row.answers[0]
    lessons = [*recipe.lessons(view), *_hinted(recipe, view)]
    tip = row.entry.group if any(it.tip == row.entry.group for it in lessons) else lessons[0].tip
    fitting = sorted((it for it in lessons if it.tip == tip), key=lambda it: it.move != usual)
    return _row(recipe, replace(row.entry, group=tip or ""), row.position, fitting)


def _tipped_moves(
    recipe: Recipe, number: int, tips: Container[str]
) -> Iterator[tuple[AnyPosition, Decision]]:
    """Normal's, early in a hand. Some hands have a score, for the tips that go by it."""
    score = recipe.scores[number // 2 % len(recipe.scores)] if recipe.scores and number % 2 else ()
    for hand, usual in recipe.played(number, score):
        view = hand.view(hand.turn or "")
        if len(view.hand) + 1 < len(view.tricks) or (score and view.played):
            return
        for lesson in (usual, *_hinted(recipe, view, tips)):
            if lesson.tip in tips:
                yield position_of(hand, number), lesson


def _hinted(recipe: Recipe, view: View, tips: Container[str] | None = None) -> list[Decision]:
    """A tip for a bid may rest on play-outs, and then only Hint gives it."""
    is_wanted = tips is None or any(tip in tips for tip in recipe.hinted_tips)
    if not (recipe.hinted_tips and is_wanted) or view.trump or view.played:
        return []
    hint = recipe.variant.hint(view).decision
    return [hint] if hint.tip in recipe.hinted_tips else []


def _exercise(recipe: Recipe, position: AnyPosition, lesson: Decision) -> Row | None:
    """None if a guess would be too good, or the coach would fault a move that the tip asks for."""
    view, tip = position.view, lesson.tip or ""
    lessons = [it for it in (*recipe.lessons(view), *_hinted(recipe, view, {tip})) if it.tip == tip]
    row = _row(
        recipe,
        Entry(f"{position.id}-{tip}", "exercise", tip, game=recipe.variant.name),
        position,
        sorted(lessons, key=lambda it: it.move != lesson.move),
    )
    if not row.answers or 2 * len(row.answers) > len(view.moves):
        return None
    return row if all(judge_choice(view, it).grade == "sound" for it in row.words) else None


def _row(recipe: Recipe, entry: Entry, position: AnyPosition, lessons: Sequence[Decision]) -> Row:
    words = {lesson.move: lesson.advice for lesson in lessons}
    alike = recipe.as_good(position.view, lessons[0].move) if lessons else []
    return Row(entry, position, tuple(dict.fromkeys([*words, *alike])), {}, words)
