"""Reviews of hands, and statistics that tell luck from skill. See docs/programmers/coach.md."""

from whist.coach.classic import (
    cards_of,
    double_dummy,
    judge_card,
    judge_choice,
    par_tricks,
    verdict_without_hindsight,
)
from whist.coach.history import HandRecord, Progress, progress
from whist.coach.improving import HandLosses, improvement
from whist.coach.judge import CardNotPlayed
from whist.coach.values import MoveValue, move_values
from whist.coach.verdict import Hindsight, Judgement, Verdict, key_moments

__all__ = [
    "CardNotPlayed",
    "HandLosses",
    "HandRecord",
    "Hindsight",
    "Judgement",
    "MoveValue",
    "Progress",
    "Verdict",
    "cards_of",
    "double_dummy",
    "improvement",
    "judge_card",
    "judge_choice",
    "key_moments",
    "move_values",
    "par_tricks",
    "progress",
    "verdict_without_hindsight",
]
