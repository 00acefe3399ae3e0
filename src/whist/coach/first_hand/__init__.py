"""The guided hands. Nothing is stored: the learner's moves so far are a lesson's whole state."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from whist.coach.first_hand.lesson import Lesson
from whist.coach.first_hand.script import Script
from whist.coach.first_hand.scripts import bid, classic, contract
from whist.coach.first_hand.steps import LessonStep
from whist.coach.first_hand.table import learners_view
from whist.games import DEFAULT, Move, Variant
from whist.tables.refusal import NotFound
from whist.tables.shapes import View

SCRIPTS: Mapping[Variant, Script] = {
    module.SCRIPT.variant: module.SCRIPT for module in (classic, contract, bid)
}


@dataclass(frozen=True, slots=True)
class FirstHand:
    # Tells the API's description that a field with a default is always sent.
    __pydantic_config__: ClassVar = {"json_schema_serialization_defaults_required": True}

    view: View
    steps: tuple[LessonStep, ...]
    """All that the guide has said. The last asks for a move, unless the hand is over."""


def first_hand(moves: Iterable[Move] = (), variant: Variant = DEFAULT) -> FirstHand:
    """A game's lesson, once the learner has made these moves."""
    if variant not in SCRIPTS:
        games = ", ".join(it.name for it in SCRIPTS)
        raise NotFound("not_found", f"{variant.title} has no guided hand: use {games}.")
    lesson = Lesson.start(SCRIPTS[variant]).after(moves)
    return FirstHand(learners_view(lesson.script, lesson.hand), lesson.steps)
