"""Whether a card solves a puzzle, and why."""

from dataclasses import dataclass
from typing import Any

from whist.bots import TIPS, Decision, Tip, advice, runs_of_equals
from whist.coach.puzzles.puzzle import Puzzle
from whist.coach.words import share_of_tricks as share_of_tricks
from whist.rules import Card, CardNotHeld, MustFollowSuit, SeatView


def explain(view: SeatView, card: Card, to_holder: bool) -> Decision:
    return next((it for it in advice(view, to_holder=True) if it.card is card), Decision(card))


@dataclass(frozen=True, slots=True)
class Outcome:
    card: Card
    correct: bool
    answer: Card
    """The card that `reason` is about."""
    tip: Tip | None
    reason: str
    comparison: str
    """How the card and the answer compare, in words."""
    margin: float | None
    """In tricks: what a wrong card gives up, or what the answer gains on the next best."""

    def as_json(self) -> dict[str, Any]:
        return {
            "card": self.card,
            "correct": self.correct,
            "answer": self.answer,
            "tip": self.tip.id if self.tip else None,
            "tip_name": self.tip.name if self.tip else None,
            "reason": self.reason,
            "comparison": self.comparison,
            "margin": self.margin,
        }


def outcome_of(puzzle: Puzzle, card: Card) -> Outcome:
    """Raises a kind of `IllegalPlay` for a card that may not be played."""
    view, card = puzzle.view, Card(card)
    _check(view, card)
    if puzzle.needs_judging(card):
        raise ValueError(f"The {card.label} has not been weighed: see Puzzle.with_judgement.")
    correct = card in puzzle.answers
    is_exercise = puzzle.entry.kind == "exercise"
    answer = card if correct and is_exercise else puzzle.answers[0]
    why = explain(view, answer, to_holder=True)
    if is_exercise:
        return Outcome(card, correct, answer, TIPS[puzzle.entry.group], why.detail, "", None)
    margin, comparison = _gain(puzzle, card) if correct else _loss(puzzle, card)
    return Outcome(card, correct, answer, why.tip, why.detail, comparison, margin)


def _check(view: SeatView, card: Card) -> None:
    if card not in view.hand:
        raise CardNotHeld(view.seat, card)
    if card not in view.legal_cards:
        raise MustFollowSuit(view.trick.cards[0].suit)


def _gain(puzzle: Puzzle, card: Card) -> tuple[float | None, str]:
    answer = puzzle.answers[0]
    if not any(card in run and answer in run for run in runs_of_equals(puzzle.view)):
        return None, f"Your {card.label} is sound too. {_at_the_table(puzzle)}"
    if puzzle.played:
        margin = puzzle.losses[puzzle.played]
        said = _at_the_table(puzzle)
    else:
        rival = min(puzzle.losses, key=lambda each: (puzzle.losses[each], each.rank))
        margin = puzzle.losses[rival]
        said = f"The next best, the {rival.label}, {_gives_up(margin)}."
    same = f"Your {card.rank.label} does the same work as the {answer.rank.label}. "
    return margin, said if card is answer else same + said


def _loss(puzzle: Puzzle, card: Card) -> tuple[float, str]:
    loss = puzzle.losses[card]
    again = ", as at the table," if card is puzzle.played else ""
    return loss, f"Your {card.label}{again} {_gives_up(loss)}."


def _at_the_table(puzzle: Puzzle) -> str:
    assert puzzle.played is not None
    loss = puzzle.losses[puzzle.played]
    return f"At the table you played the {puzzle.played.label}, which {_gives_up(loss)}."


def _gives_up(loss: float) -> str:
    return f"gives up about {share_of_tricks(loss)} on average"
