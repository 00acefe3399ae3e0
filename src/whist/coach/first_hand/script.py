"""The first eight tricks, in which the guide says what to play and why."""

from collections.abc import Callable
from dataclasses import dataclass

from whist.coach.first_hand.deal import LEARNER
from whist.coach.first_hand.steps import (
    Choice,
    LessonStep,
    Moment,
    Sight,
    Topic,
    Words,
    must_follow,
)
from whist.rules import Card, Hand


@dataclass(frozen=True, slots=True)
class GuidedTrick:
    topic: Topic
    ask: Words
    right: tuple[Card, ...]
    """The cards that go on with the lesson, if they are still held. The first is the hint."""
    why_not: Callable[[Card], Words]
    """The answer to any other card that the rules allow."""
    outcome: Words | None = None
    """Said with the finished trick still on the cloth."""
    shows: Sight | None = None
    marked: bool = False

    def asking(self, hand: Hand) -> LessonStep:
        held = hand.held(LEARNER)
        right = tuple(card for card in self.right if card in held)
        wrong = {
            card: self.why_not(card) if card in hand.legal_cards else must_follow(hand, card)
            for card in held
            if card not in right
        }
        choice = Choice(right, wrong, right[0], self.marked)
        return LessonStep(self.topic, Moment.at_turn(hand), self.ask, choice=choice)

    def after(self, hand: Hand) -> list[LessonStep]:
        if self.outcome is None:
            return []
        return [LessonStep(self.topic, Moment.last_trick_lying(hand), self.outcome, self.shows)]


def _another_lead(instead: str) -> Callable[[Card], Words]:
    return lambda card: Words(f"In a game you could lead the {card.label}.", instead)


def _too_low(advice: str) -> Callable[[Card], Words]:
    return lambda card: Words(f"The {card.label} follows suit, but cannot win.", advice)


def _not_the_small_trump(card: Card) -> Words:
    if card.suit is Card.H2.suit:
        return Words(
            f"The {card.label} would win, but keep it for later.",
            "Even the 2 of hearts beats West's ace of clubs.",
        )
    return Words(
        f"The {card.label} would be a discard, which cannot win.",
        "Only a trump can beat West's ace of clubs. Try the 2 of hearts.",
    )


def _wasted_king(card: Card) -> Words:
    return Words(
        f"Keep the {card.label}: it may win a later trick.",
        "It cannot beat North's ace, and has no need to. Play a small diamond.",
    )


_DEALING = Moment("turning", 0, 0)
_SMALL_SPADES = (Card.S3, Card.S5, Card.S7, Card.S8)

OPENING = (
    LessonStep(
        Topic.AIM,
        _DEALING,
        Words(
            "Whist is two against two.",
            "North, across the table, is your partner. "
            "Together you try to win more tricks than West and East.",
        ),
        shows="partner",
    ),
    LessonStep(
        Topic.AIM,
        _DEALING,
        Words(
            "East dealt, and turned up a heart.",
            "That makes hearts the strongest suit for this hand, called trumps. "
            "You will soon see how.",
        ),
        shows="trump",
    ),
)

TRICKS = (
    GuidedTrick(
        Topic.TRICK,
        Words(
            "A trick is one card from each player.",
            "You play first, which is called leading. Aces are high, so tap your ace of spades.",
        ),
        right=(Card.SA,),
        marked=True,
        why_not=_another_lead("This time, tap the ace of spades: no spade can beat it."),
        outcome=Words(
            "You win the trick!",
            "All four cards are spades, and the highest wins. They go on your side's pile.",
        ),
        shows="pile",
    ),
    GuidedTrick(
        Topic.TRICK,
        Words(
            "Whoever wins a trick leads to the next.",
            "Your longest suit is often a good one to lead, so tap any spade.",
        ),
        right=_SMALL_SPADES,
        why_not=_another_lead(
            "This time, lead a spade: you have more of them than of any other suit."
        ),
        outcome=Words(
            "West wins this one with the queen.",
            "From the top, the cards go ace, king, queen, jack, 10, and so on down to 2.",
        ),
    ),
    GuidedTrick(
        Topic.FOLLOWING,
        Words(
            "West led a club, so you must play a club.",
            "That is called following suit. Tap the one that beats East's jack.",
        ),
        right=(Card.CK,),
        why_not=_too_low("Your king of clubs beats East's jack."),
        outcome=Words(
            "Your king wins.",
            "Everyone followed suit, as they must if they can. The highest club takes the trick.",
        ),
    ),
    GuidedTrick(
        Topic.TRUMPS,
        Words(
            "Now lead your last club.",
            "It will lose, but running out of a suit can be useful.",
        ),
        right=(Card.C4,),
        why_not=_another_lead("This time, lead the 4 of clubs, so that you have no clubs left."),
    ),
    GuidedTrick(
        Topic.TRUMPS,
        Words(
            "West led a club, and you have none.",
            "So you may play any card. Hearts are trumps, and beat every other suit. "
            "Tap your lowest heart.",
        ),
        right=(Card.H2,),
        why_not=_not_the_small_trump,
        outcome=Words(
            "Your 2 beats the ace!",
            "That is called trumping, or ruffing. "
            "You may do it only when you have none of the suit led.",
        ),
        shows="trump",
    ),
    GuidedTrick(
        Topic.PARTNER,
        Words("Your partner can help you.", "Lead another spade, and watch North."),
        right=_SMALL_SPADES,
        why_not=_another_lead("This time, lead a spade: North has a surprise for West."),
        outcome=Words(
            "North wins it for both of you.",
            "North had no spades left, and ruffed West's king. Partners share one pile of tricks.",
        ),
        shows="pile",
    ),
    GuidedTrick(
        Topic.PARTNER,
        Words(
            "North's ace is winning for your side.",
            "You must follow with a diamond, but need not waste a good one. Which will you play?",
        ),
        right=(Card.D3, Card.D6),
        why_not=_wasted_king,
        outcome=Words(
            "North wins, and you still have your king.",
            "A trick counts the same whichever partner wins it.",
        ),
    ),
    GuidedTrick(
        Topic.PARTNER,
        Words(
            "This time North needs your help.",
            "East's 10 beats your partner's 4. Tap a diamond that beats the 10.",
        ),
        right=(Card.DK,),
        why_not=_too_low("Your king of diamonds beats East's 10."),
    ),
)
