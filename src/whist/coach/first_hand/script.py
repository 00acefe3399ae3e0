"""What a game's lesson is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from whist.coach.first_hand.steps import Choice, LessonStep, Moment, Sight, Words, forbidden
from whist.games import Hand, Move, Seat, Variant, parse_card


@dataclass(frozen=True, slots=True)
class Turn:
    """One in which the guide says what to do, and why."""

    topic: str
    ask: Words
    right: str
    """The moves that go on with the lesson, if they are still open. The first is the hint."""
    why_not: Callable[[Move], Words] | None = None
    """The answer to any other move that the rules allow."""
    outcomes: Sequence[Words] = ()
    """Said once the others have moved. After a card, its trick is still on the cloth."""
    shows: Sight | None = None
    marked: bool = False
    count: int = 1

    def asking(self, hand: Hand) -> LessonStep:
        right = tuple(move for move in self.right.split() if move in hand.moves)
        wrong = forbidden(hand)
        if self.why_not:
            wrong |= {move: self.why_not(move) for move in hand.moves if move not in right}
        choice = Choice(right, wrong, right[0], self.marked, self.count)
        return LessonStep(self.topic, Moment.of(hand), self.ask, choice=choice)

    def outcome(self, hand: Hand, before: Hand) -> list[LessonStep]:
        ended_trick = len(hand.tricks) > len(before.tricks)
        moment = Moment.last_trick_lying(hand) if ended_trick else Moment.of(hand)
        return [LessonStep(self.topic, moment, words, self.shows) for words in self.outcomes]


@dataclass(frozen=True, slots=True)
class Script:
    """A hand under its game's usual rules. The last tricks are left to the learner."""

    variant: Variant
    deal: Mapping[str, Any]
    learner: Seat
    others: Mapping[Seat, str]
    """Each seat's moves in order, until they come to depend on the learner's."""
    opening: Sequence[tuple[Words, Sight | None]]
    turns: Sequence[Turn]
    letting_go: Words
    """Asks for the first card that the learner chooses alone."""
    scoring: Callable[[Any], Sequence[Words]]
    """Tells the hand's line of the score sheet."""
    news: Callable[[Hand], list[LessonStep]] = lambda hand: []
    """What the last trick has shown for the first time, if anything."""
    trick_word: str = "trick"

    def dealt(self) -> Hand:
        return self.variant.start_hand(self.variant.rules_type(), self.deal)


def holdings(*hands: str) -> list[list[str]]:
    return [cards.split() for cards in hands]


def label_of(move: Move) -> str:
    """Of the card that a move plays or discards."""
    return parse_card(move.rpartition(":")[2]).label


def another_lead(instead: str) -> Callable[[Move], Words]:
    return lambda card: Words(f"In a game you could lead the {label_of(card)}.", instead)
