"""What the guide says, and where in the play it stops to say it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from whist.rules import Card, Hand

Stage = Literal["turning", "playing", "result"]
Sight = Literal["partner", "trump", "pile"]


class Topic(StrEnum):
    AIM = "The aim"
    TRICK = "A trick"
    FOLLOWING = "Following suit"
    TRUMPS = "Trumps"
    PARTNER = "Your partner"
    SCORE = "The score"


@dataclass(frozen=True, slots=True)
class Words:
    head: str
    text: str


@dataclass(frozen=True, slots=True)
class Moment:
    """A point in the showing of a hand. A finished trick lies on the cloth until it is gathered."""

    stage: Stage
    played: int
    gathered: int

    @classmethod
    def at_turn(cls, hand: Hand) -> "Moment":
        return cls("playing", len(hand.plays), len(hand.tricks))

    @classmethod
    def last_trick_lying(cls, hand: Hand) -> "Moment":
        return cls("playing", len(hand.tricks) * 4, len(hand.tricks) - 1)

    @classmethod
    def last_trick_gathered(cls, hand: Hand) -> "Moment":
        return cls("playing", len(hand.tricks) * 4, len(hand.tricks))


@dataclass(frozen=True, slots=True)
class Choice:
    """The learner's turn. Every card held is either right, or has an answer that says why not."""

    right: tuple[Card, ...]
    wrong: dict[Card, Words]
    hint: Card | None = None
    """The card to mark for someone who asks, or who taps a wrong one."""
    marked: bool = False
    """Whether it is marked from the start."""


@dataclass(frozen=True, slots=True)
class LessonStep:
    topic: Topic
    moment: Moment
    words: Words
    shows: Sight | None = None
    """What on the table the words are about."""
    choice: Choice | None = None


def must_follow(hand: Hand, card: Card) -> Words:
    """The answer to a card that the rules forbid."""
    leader, led = hand.trick.leader, hand.trick.cards[0].suit
    return Words(
        "You must follow suit if you can.",
        f"{leader.label} led a {led.singular}, so the {card.label} has to wait.",
    )
