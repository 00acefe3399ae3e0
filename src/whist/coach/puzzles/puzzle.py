"""One puzzle, as it is listed and as it is set."""

from dataclasses import dataclass, field, replace

from whist.coach.puzzles.knowledge import known_facts, telling_tricks, tricks_behind
from whist.coach.puzzles.position import Losses, Position
from whist.coach.puzzles.shapes import Kind, Question
from whist.coach.verdict import Judgement, Verdict
from whist.games.classic.hand import view_of
from whist.games.classic.players.reading import runs_of_equals
from whist.games.classic.players.shapes import finished_trick
from whist.games.classic.players.tips import TIPS
from whist.rules import Card, SeatView

JUDGEMENT = "judgement"
"""The group of the puzzles that no tip explains."""


@dataclass(frozen=True, slots=True)
class Entry:
    """All that choosing and counting puzzles needs."""

    id: str
    kind: Kind
    group: str
    """A tip's id, or `JUDGEMENT`."""
    difficulty: int | None = None
    """From 1 to 5, for a mined puzzle."""

    @classmethod
    def of_exercise(cls, position: Position, tip: str) -> "Entry":
        return cls(f"{position.id}-{tip}", "exercise", tip)

    @classmethod
    def of_mistake(cls, hand_id: str, verdict: Verdict) -> "Entry":
        tip = verdict.from_view.tip or JUDGEMENT
        return cls(f"{hand_id}-{verdict.index}", "mistake", tip if tip in TIPS else JUDGEMENT)


@dataclass(frozen=True, slots=True)
class Puzzle:
    entry: Entry
    view: SeatView
    answers: tuple[Card, ...]
    """The right cards, the usual one first."""
    losses: Losses = field(default_factory=dict)
    """What each wrong card gives up, as far as that has been measured. 0 if it is not sure."""
    played: Card | None = None
    """The person's card when this was their own mistake."""
    gain: str = ""
    """Where the answer's extra tricks come from, if known: a claim's id, a colon, and any suit."""

    @property
    def next_best(self) -> Card | None:
        """The card to compare the answer with. An exercise has none."""
        return self.played or (least_loser(self.losses) if self.losses else None)

    @classmethod
    def of_mistake(cls, entry: Entry, view: SeatView, verdict: Verdict) -> "Puzzle":
        """Only the card played and the coach's are weighed. See `needs_judging`."""
        assert verdict.from_view.instead is not None
        played, better = Card(verdict.move), Card(verdict.from_view.instead)
        losses = dict.fromkeys(equals_of(view, played), verdict.from_view.sure_loss)
        answers = (better, *(card for card in equals_of(view, better) if card is not better))
        return cls(entry, view, answers, losses, played)

    def needs_judging(self, card: Card) -> bool:
        """Whether this legal card may be as good as the answer, for all that is known so far."""
        is_known = card in self.answers or card in self.losses
        return self.entry.kind == "mistake" and card in self.view.legal_cards and not is_known

    def with_judgement(self, card: Card, known: Judgement) -> "Puzzle":
        """The puzzle once the coach has weighed another card."""
        if known.instead is None:
            return replace(self, answers=(*self.answers, card))
        return replace(self, losses={**self.losses, card: known.sure_loss})

    def _worth_a_look(self) -> list[int]:
        """An exercise names its tip, so it may point at what that tip goes by."""
        is_exercise = self.entry.kind == "exercise"
        behind = tricks_behind(self.view, self.entry.group, self.answers[0]) if is_exercise else []
        return behind or telling_tricks(self.view)

    def as_json(self) -> Question:
        """The question. It does not give the answer away."""
        view = self.view
        return {
            "id": self.entry.id,
            "kind": self.entry.kind,
            "difficulty": self.entry.difficulty,
            "seat": view.seat,
            "dealer": view.dealer,
            "trump": view.trump,
            "turned": view.turned,
            "hand": list(view.hand),
            "legal": list(view.legal_cards),
            "plays": list(view.plays),
            "tricks": [finished_trick(trick) for trick in view.tricks],
            "telling_tricks": self._worth_a_look(),
            "known": known_facts(view),
            "timeline": list(view_of(view).timeline),
        }


def least_loser(losses: Losses) -> Card:
    return min(losses, key=lambda card: (losses[card], card.rank))


def equals_of(view: SeatView, card: Card) -> list[Card]:
    return next(run for run in runs_of_equals(view) if card in run)
