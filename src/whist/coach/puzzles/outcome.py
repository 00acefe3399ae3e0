"""Whether a move solves a puzzle, and why."""

from dataclasses import dataclass

from whist.coach.puzzles.guide import Group, groups_of
from whist.coach.puzzles.puzzle import JUDGEMENT, Puzzle, equals_of
from whist.coach.puzzles.shapes import OutcomeShown
from whist.coach.verdict import as_played
from whist.coach.words import amount_of, loss_sentence
from whist.games import Move, NotInHand, View, named
from whist.games.cards import AnyCard, card_of
from whist.games.moves import in_words, parse_move
from whist.rules import MustFollowSuit


@dataclass(frozen=True, slots=True)
class Outcome:
    move: Move
    correct: bool
    answer: Move
    """The move that `reason` is about."""
    tip: Group | None
    headline: str
    reason: str
    comparison: str
    """How the move and the answer compare, in words."""
    margin: float | None
    """What a wrong move gives up, or what the answer gains on the next best."""
    unit: str

    @property
    def card(self) -> AnyCard | None:
        return card_of(self.move)

    def as_json(self) -> OutcomeShown:
        return {
            "move": self.move,
            "card": self.card,
            "correct": self.correct,
            "answer": self.answer,
            "tip": self.tip.id if self.tip else None,
            "tip_name": self.tip.name if self.tip else None,
            "headline": self.headline,
            "reason": self.reason,
            "comparison": self.comparison,
            "margin": self.margin,
            "unit": self.unit,
        }


def outcome_of(puzzle: Puzzle, card: Move) -> Outcome:
    """`card` is any move. One that may not be made raises a kind of `IllegalPlay`."""
    move, entry = as_played(parse_move(card)), puzzle.entry
    _check(puzzle.seen, move)
    if puzzle.needs_judging(move):
        raise ValueError(f"{_subject(move)} has not been weighed: see Puzzle.with_judgement.")
    correct, unit = move in puzzle.answers, named(entry.game).unit
    answer = move if correct and move in puzzle.words else puzzle.answers[0]
    tip = None if entry.group == JUDGEMENT else groups_of(entry.game)[entry.group]
    if entry.kind == "exercise":
        headline, comparison, margin = f"The tip asks for {in_words(answer)}.", "", None
    else:
        headline = f"{_subject(answer)} is better."
        comparison, margin = (_gain if correct else _loss)(puzzle, move, unit)
    headline, reason = "Right." if correct else headline, puzzle.words[answer]
    if not correct and (rival := puzzle.next_best) and move != rival and in_words(rival) in reason:
        # The answer's words set it beside that rival, and not beside the move that was tried.
        reason = f"Its nearest rival is {in_words(rival)}. {reason}"
    return Outcome(move, correct, answer, tip, headline, reason, comparison, margin, unit)


def _check(view: View, move: Move) -> None:
    card, led = card_of(move), view.trick.suit_led
    if card and card not in view.hand:
        raise NotInHand(card)
    if card and move not in view.moves and led and view.ranking.best_first(led, view.hand):
        raise MustFollowSuit(led)
    view.check_move(move)


def _gain(puzzle: Puzzle, move: Move, unit: str) -> tuple[str, float | None]:
    answer, rival = puzzle.answers[0], puzzle.next_best
    assert rival is not None
    margin = puzzle.losses[rival]
    if puzzle.played:
        said = f"Your choice at the table was {in_words(rival)}. {_cost(puzzle, rival, unit)}"
    else:
        loss = amount_of(margin, unit)
        said = f"The next best, {in_words(rival)}, gives up about {loss} on average."
    if move == answer:
        return said, margin or None
    if move in equals_of(puzzle.seen, answer):
        return f"{_subject(move)} does the same work as {in_words(answer)}. {said}", margin or None
    return f"{_subject(move)} is sound too. {said}", None


def _loss(puzzle: Puzzle, move: Move, unit: str) -> tuple[str, float | None]:
    again = " You chose it at the table too." if move == puzzle.played else ""
    return _cost(puzzle, move, unit) + again, puzzle.losses[move] or None


def _cost(puzzle: Puzzle, move: Move, unit: str) -> str:
    """The coach's words for a move that it has judged already tell its loss."""
    flaw, loss = puzzle.words.get(move), loss_sentence(move, puzzle.losses[move], unit)
    return (flaw or loss) if puzzle.played else " ".join(filter(None, (flaw, loss)))


def _subject(move: Move) -> str:
    words = in_words(move)
    return words[0].upper() + words[1:]
