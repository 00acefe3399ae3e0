"""The second stage: each puzzle's tip and words, which follow the game's tips and its tutor."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mining.recipe import Recipe
from whist.coach.puzzles.library import Row
from whist.coach.puzzles.puzzle import JUDGEMENT, least_loser
from whist.games import Decision, Move, View
from whist.games.moves import in_words
from whist.games.tutor import Tutor


def telling_lesson(
    recipe: Recipe, view: View, right: Sequence[Move], lessons: Sequence[Decision]
) -> Decision | None:
    """The first tip that fits a right move and no wrong one. The first right move is preferred."""
    useless = {it.tip for it in lessons if it.move not in right}
    useless |= recipe.beside_the_point(view, right[0])
    telling = (it for it in lessons if it.tip not in useless)
    return min(telling, key=lambda it: it.move != right[0], default=None)


def filed(recipe: Recipe, row: Row) -> Row:
    view = row.position.view
    lesson = telling_lesson(recipe, view, row.answers, recipe.lessons(view))
    answer = lesson.move if lesson else row.answers[0]
    answers = (answer, *(move for move in row.answers if move != answer))
    entry = replace(row.entry, group=lesson.tip if lesson and lesson.tip else JUDGEMENT)
    row = replace(row, entry=entry, answers=answers)
    return replace(row, words=_words(recipe, row, lesson))


def _words(recipe: Recipe, row: Row, lesson: Decision | None) -> dict[Move, str]:
    view, answer = row.position.view, row.answers[0]
    tutor, why = recipe.variant.tutor(view), lesson or recipe.variant.explain(view, answer)
    if recipe.can_contrast(tutor, answer):
        contrasted = tutor.missed(least_loser(view, row.losses), answer)
        why = contrasted if not lesson or contrasted.tip == lesson.tip else lesson
    flaws = {move: _flaw(recipe, tutor, row, move) for move in row.losses}
    return {answer: why.advice if why else ""} | {move: it for move, it in flaws.items() if it}


def _flaw(recipe: Recipe, tutor: Tutor[Any], row: Row, move: Move) -> str | None:
    """An error's words point to the usual move or name another, which must then be right."""
    view, error = row.position.view, tutor.error_in(move)
    others = (in_words(it).removeprefix("a bid of ") for it in row.losses if it != move)
    is_apt = error and not any(re.search(rf"\b{it}\b", error, re.IGNORECASE) for it in others)
    if is_apt and recipe.variant.player("normal").choose(view).move in row.answers:
        return error
    return recipe.flaw(view, move, row.answers[0])
