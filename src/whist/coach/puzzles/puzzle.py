"""One puzzle of any game, as it is listed and as it is set."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from whist.coach.puzzles import classic
from whist.coach.puzzles.knowledge import known_facts, telling_tricks
from whist.coach.puzzles.shapes import Kind, Question, TrickTaken
from whist.coach.verdict import Judgement, Verdict, as_played
from whist.games import DEFAULT, Move, View, named
from whist.games.equals import runs_of_equals
from whist.games.tricks import Trick

JUDGEMENT = "judgement"
"""The group of the puzzles that no tip explains."""

_NO_TIP = "No tip covers it, but it does better when the hand is played out many times."


@dataclass(frozen=True, slots=True)
class Entry:
    """All that choosing and counting puzzles needs."""

    id: str
    kind: Kind
    group: str
    """A tip's id, or `JUDGEMENT`."""
    difficulty: int | None = None
    """From 1 to 5, for a mined puzzle."""
    game: str = DEFAULT.name
    is_set: bool = True
    """A spare one opens by its id, and counts for whoever has tried it, but is set to nobody."""

    @classmethod
    def of_mistake(cls, hand_id: str, verdict: Verdict, game: str = DEFAULT.name) -> "Entry":
        tip = verdict.from_view.tip
        group = tip if tip and tip in named(game).tips else JUDGEMENT
        return cls(f"{hand_id}-{verdict.index}", "mistake", group, game=game)


@dataclass(frozen=True, slots=True)
class Puzzle:
    entry: Entry
    seen: View
    answers: tuple[Move, ...]
    """The right moves, the best or the usual one first."""
    losses: Mapping[Move, float] = field(default_factory=dict)
    """What each wrong move gives up, as far as that has been measured. 0 if it is not sure."""
    words: Mapping[Move, str] = field(default_factory=dict)
    """What a right move is for, and what is wrong with a wrong one, where that can be said."""
    played: Move | None = None
    """The person's move when this was their own mistake."""

    @property
    def view(self) -> Any:
        """What the game's players take: `seen`, or for those of `whist.bots` a `SeatView`."""
        return classic.seat_view(self.seen) or self.seen

    @property
    def next_best(self) -> Move | None:
        """The move to compare the answer with. An exercise has none."""
        return self.played or (least_loser(self.seen, self.losses) if self.losses else None)

    @classmethod
    def of_mistake(cls, entry: Entry, view: View, verdict: Verdict) -> "Puzzle":
        """Only the move made and the coach's are weighed. See `needs_judging`."""
        known, played = verdict.from_view, verdict.move
        assert known.instead is not None
        answers = dict.fromkeys((known.instead, *equals_of(view, known.instead)))
        answers.pop(played, None)
        losses = {it: known.sure_loss for it in equals_of(view, played) if it not in answers}
        words = {known.instead: known.reason or _NO_TIP, played: known.cost or ""}
        return cls(entry, view, tuple(answers), losses, words, played)

    def needs_judging(self, move: Move) -> bool:
        """Whether this legal move may be as good as the answer, for all that is known so far."""
        is_known = move in self.answers or move in self.losses
        return self.entry.kind == "mistake" and move in self.seen.moves and not is_known

    def with_judgement(self, move: Move, known: Judgement) -> "Puzzle":
        """The puzzle once the coach has weighed another move."""
        if known.instead is None:
            return replace(self, answers=(*self.answers, move))
        losses, words = {**self.losses, move: known.sure_loss}, {**self.words}
        return replace(self, losses=losses, words=words | {move: known.cost or ""})

    def _worth_a_look(self) -> list[int]:
        """An exercise names its tip, so it may point at what that tip goes by."""
        tip = self.entry.group if self.entry.kind == "exercise" else None
        return classic.tricks_behind(self.seen, tip, self.answers[0]) or telling_tricks(self.seen)

    def as_json(self) -> Question:
        """The question. It does not give the answer away."""
        view = self.seen
        return {
            "id": self.entry.id,
            "game": self.entry.game,
            "kind": self.entry.kind,
            "difficulty": self.entry.difficulty,
            "rules": view.rules.as_json(),
            "seat": view.seat,
            "dealer": view.dealer,
            "trump": view.trump,
            "turned": view.turned,
            "hand": list(view.hand),
            "legal": [card for card in view.hand if card in view.moves],
            "moves": list(view.moves),
            "plays": list(view.played),
            "tricks": [_taken(trick) for trick in view.tricks],
            "telling_tricks": self._worth_a_look(),
            "known": known_facts(view),
            "timeline": list(view.timeline),
        }


def least_loser(view: View, losses: Mapping[Move, float]) -> Move:
    """Of equal cards, the lowest."""
    power: dict[Move, int] = {card: view.ranking.power(card) for card in view.hand}
    return min(losses, key=lambda move: (losses[move], power.get(move, 0)))


def equals_of(view: View, move: Move) -> list[Move]:
    runs = runs_of_equals(view, view.outstanding) if move in view.hand else []
    return next(([*run] for run in runs if move in run), [as_played(move)])


def _taken(trick: Trick) -> TrickTaken:
    assert trick.best
    return {"leader": trick.plays[0][0], "cards": list(trick.cards), "winner": trick.best[0]}
