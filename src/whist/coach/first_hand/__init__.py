"""The guided first hand. Nothing is stored: the learner's cards so far are its whole state."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from whist.coach.first_hand import alone, script
from whist.coach.first_hand.deal import DEAL, others_play
from whist.coach.first_hand.steps import LessonStep
from whist.coach.first_hand.table import learners_view
from whist.rules import Card, Hand
from whist.tables.refusal import Invalid
from whist.tables.shapes import View


@dataclass(frozen=True, slots=True)
class FirstHand:
    # Tells the API's description that a field with a default is always sent.
    __pydantic_config__: ClassVar = {"json_schema_serialization_defaults_required": True}

    view: View
    steps: list[LessonStep]
    """All that the guide has said. The last asks for a card, unless the hand is over."""


def first_hand(cards: Iterable[Card] = ()) -> FirstHand:
    """The lesson once the learner has played these cards."""
    hand, steps = guide(cards)
    return FirstHand(learners_view(hand), steps)


def guide(cards: Iterable[Card]) -> tuple[Hand, list[LessonStep]]:
    """Play the learner's cards, and the others' in between, and gather what is said on the way."""
    hand = Hand.start(DEAL)
    steps = [*script.OPENING, _asking(hand)]
    for card in cards:
        _check(steps[-1], card)
        hand = others_play(hand.play(card))
        steps += _after_trick(hand)
        steps += alone.ending(hand) if hand.is_over else [_asking(hand)]
    return hand, steps


def _asking(hand: Hand) -> LessonStep:
    guided = len(hand.tricks) < len(script.TRICKS)
    return script.TRICKS[len(hand.tricks)].asking(hand) if guided else alone.asking(hand)


def _after_trick(hand: Hand) -> list[LessonStep]:
    guided = len(hand.tricks) <= len(script.TRICKS)
    outcome = script.TRICKS[len(hand.tricks) - 1].after(hand) if guided else []
    return outcome + alone.news(hand)


def _check(step: LessonStep, card: Card) -> None:
    if step.choice is None:
        raise Invalid("not_playing", "The hand is over after 13 cards.")
    if answer := step.choice.wrong.get(card):
        raise Invalid("not_in_lesson", f"{answer.head} {answer.text}")
    if card not in step.choice.right:
        raise Invalid("card_not_held", f"You do not hold the {card.label}.")
