"""Whether a card solves a puzzle, and why."""

from dataclasses import dataclass

from whist.coach.puzzles.puzzle import Puzzle, equals_of
from whist.coach.puzzles.reasons import flaw, merit, source_of_gain
from whist.coach.puzzles.shapes import OutcomeShown
from whist.coach.words import WORTH_SAYING, loss_sentence, share_of_tricks
from whist.games.classic.players.tips import Tip
from whist.rules import Card, CardNotHeld, MustFollowSuit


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

    def as_json(self) -> OutcomeShown:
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
    card = Card(card)
    _check(puzzle, card)
    correct = card in puzzle.answers
    if puzzle.entry.kind == "exercise":
        answer = card if correct else puzzle.answers[0]
        return Outcome(card, correct, answer, *merit(puzzle, answer), comparison="", margin=None)
    answer = puzzle.answers[0]
    comparison = _gain(puzzle, card) if correct else _loss(puzzle, card)
    return Outcome(card, correct, answer, *merit(puzzle, answer), *comparison)


def _check(puzzle: Puzzle, card: Card) -> None:
    view = puzzle.view
    if card not in view.hand:
        raise CardNotHeld(view.seat, card)
    if card not in view.legal_cards:
        raise MustFollowSuit(view.trick.cards[0].suit)
    if puzzle.needs_judging(card):
        raise ValueError(f"The {card.label} has not been weighed: see Puzzle.with_judgement.")


def _gain(puzzle: Puzzle, card: Card) -> tuple[str, float | None]:
    answer, rival = puzzle.answers[0], puzzle.next_best
    assert rival is not None
    margin = puzzle.losses[rival]
    if margin < WORTH_SAYING:
        also = None if card is answer else f"Your {card.label} is sound too."
        at_table = f"At the table you played the {rival.label}."
        return " ".join(filter(None, (also, at_table, flaw(puzzle, rival)))), None
    named = "Your card at the table" if puzzle.played else "The next best"
    said = f"{named}, the {rival.label}, gives up about {share_of_tricks(margin)} on average."
    said = " ".join(filter(None, (said, source_of_gain(puzzle, rival))))
    if card is answer:
        return said, margin
    if card in equals_of(puzzle.view, answer):
        same = f"Your {card.rank.label} does the same work as the {answer.rank.label}."
        return f"{same} {said}", margin
    return f"Your {card.label} is sound too. {said}", None


def _loss(puzzle: Puzzle, card: Card) -> tuple[str, float | None]:
    loss = puzzle.losses[card]
    again = "You played it at the table too." if card is puzzle.played else None
    cost = loss_sentence(card, loss)
    said = (flaw(puzzle, card), cost, source_of_gain(puzzle, card), again)
    return " ".join(filter(None, said)), loss or None
