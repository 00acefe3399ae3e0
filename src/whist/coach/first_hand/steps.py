"""What the guide says, and where in the play it stops to say it."""

from dataclasses import dataclass
from typing import Literal

from whist.games import Hand, Move, Seat
from whist.games.catalogue import NAMES
from whist.games.seats import seat_label

Stage = Literal["turning", "playing", "result"]
Sight = Literal["partner", "trump", "pile"]

AIM, SCORE = "The aim", "The score"
"""The topics with which every lesson begins and ends."""


@dataclass(frozen=True, slots=True)
class Words:
    head: str
    text: str


@dataclass(frozen=True, slots=True)
class Moment:
    """A point in the showing of a hand. A finished trick lies on the cloth until it is gathered."""

    stage: Stage
    told: int
    """How many steps of the timeline have been shown."""
    played: int
    gathered: int

    @classmethod
    def of(cls, hand: Hand, told: int | None = None, stage: Stage = "playing") -> "Moment":
        shown = [step["type"] for step in hand.steps[:told]]
        return cls(stage, len(shown), shown.count("played"), shown.count("won"))

    @classmethod
    def last_trick_lying(cls, hand: Hand) -> "Moment":
        return cls.of(hand, _last_won(hand))

    @classmethod
    def last_trick_gathered(cls, hand: Hand) -> "Moment":
        return cls.of(hand, _last_won(hand) + 1)


def _last_won(hand: Hand) -> int:
    return max(place for place, step in enumerate(hand.steps) if step["type"] == "won")


@dataclass(frozen=True, slots=True)
class Choice:
    """The learner's turn. Whatever can be tapped is either right, or has an answer why not."""

    right: tuple[Move, ...]
    wrong: dict[Move, Words]
    hint: Move | None = None
    """The move to mark for someone who asks, or who taps a wrong one."""
    marked: bool = False
    """Whether it is marked from the start."""
    count: int = 1
    """How many of the right moves are made together, as discards are."""


@dataclass(frozen=True, slots=True)
class LessonStep:
    topic: str
    moment: Moment
    words: Words
    shows: Sight | None = None
    """What on the table the words are about."""
    choice: Choice | None = None


def name_of(seat: Seat) -> str:
    return NAMES.get(seat) or seat_label(seat)


def forbidden(hand: Hand) -> dict[Move, Words]:
    """The answer to each card held with which the rules allow no move."""
    assert hand.turn, "Somebody is to move."
    allowed, led = {move.rpartition(":")[2] for move in hand.moves}, hand.trick.suit_led
    cards = [card for card in hand.held(hand.turn) if card not in allowed]
    if led is None:
        too_soon = Words("No card is played yet.", "First tap one of the buttons on the table.")
        return dict.fromkeys(cards, too_soon)
    lead = f"{name_of(hand.trick.plays[0][0])} led a {led.singular}"
    return {
        card: Words("You must follow suit if you can.", f"{lead}, so the {card.label} has to wait.")
        for card in cards
    }
