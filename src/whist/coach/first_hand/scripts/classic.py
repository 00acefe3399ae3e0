"""Classic Whist: tricks, following suit, trumps and a partner, for someone who has never played."""

from collections.abc import Callable
from typing import Any

from whist.coach.first_hand.alone import milestone
from whist.coach.first_hand.script import Script, Turn, another_lead, holdings, label_of
from whist.coach.first_hand.steps import SCORE, LessonStep, Moment, Words, name_of
from whist.games import DEFAULT, Hand, Move, Trick, side_of
from whist.rules import BOOK, Rules

_TRICK, _FOLLOWING, _TRUMPS, _PARTNER = "A trick", "Following suit", "Trumps", "Your partner"
_SMALL_SPADES = "S3 S5 S7 S8"

_MILESTONES = {
    BOOK: Words(
        "Your side now has six tricks.",
        "The first six are called the book, and score nothing. "
        "Each trick after them scores a point.",
    ),
    BOOK + 1: Words(
        "Your side's seventh trick is worth a point.",
        "Tricks after the book are called odd tricks. Win as many as you can.",
    ),
}


def _too_low(advice: str) -> Callable[[Move], Words]:
    return lambda card: Words(f"The {label_of(card)} follows suit, but cannot win.", advice)


def _not_the_small_trump(card: Move) -> Words:
    if card in ("HA", "HK"):
        return Words(
            f"The {label_of(card)} would win, but keep it for later.",
            "Even the 2 of hearts beats West's ace of clubs.",
        )
    return Words(
        f"The {label_of(card)} would be a discard, which cannot win.",
        "Only a trump can beat West's ace of clubs. Try the 2 of hearts.",
    )


def _wasted_king(card: Move) -> Words:
    return Words(
        f"Keep the {label_of(card)}: it may win a later trick.",
        "It cannot beat North's ace, and has no need to. Play a small diamond.",
    )


def _news(hand: Hand) -> list[LessonStep]:
    *earlier, trick = hand.tricks
    if trick.suit_led and _they_trumped(trick) and not any(map(_they_trumped, earlier)):
        winner, led = name_of(hand.winners[-1]), trick.suit_led.label
        words = Words(
            "The other side can trump too.",
            f"{winner} had no {led} left, and wins the trick with a heart.",
        )
        return [LessonStep(SCORE, Moment.last_trick_lying(hand), words)]
    return milestone(hand, "S", _MILESTONES)


def _they_trumped(trick: Trick) -> bool:
    assert trick.best, "A finished trick has a card."
    winner, card = trick.best
    return side_of(winner) == "EW" and trick.ranking.suit_of(card) is not trick.suit_led


def _scoring(line: Any) -> list[Words]:
    return [
        Words(
            f"Your side took {line.tricks['NS']} tricks.",
            f"Six are the book, so you score {line.after['NS']} points. "
            f"A game goes on, hand after hand, until a side has {Rules().target}.",
        )
    ]


_TURNS = (
    Turn(
        _TRICK,
        Words(
            "A trick is one card from each player.",
            "You play first, which is called leading. Aces are high, so tap your ace of spades.",
        ),
        right="SA",
        marked=True,
        why_not=another_lead("This time, tap the ace of spades: no spade can beat it."),
        outcomes=[
            Words(
                "You win the trick!",
                "All four cards are spades, and the highest wins. They go on your side's pile.",
            )
        ],
        shows="pile",
    ),
    Turn(
        _TRICK,
        Words(
            "Whoever wins a trick leads to the next.",
            "Your longest suit is often a good one to lead, so tap any spade.",
        ),
        right=_SMALL_SPADES,
        why_not=another_lead(
            "This time, lead a spade: you have more of them than of any other suit."
        ),
        outcomes=[
            Words(
                "West wins this one with the queen.",
                "From the top, the cards go ace, king, queen, jack, 10, and so on down to 2.",
            )
        ],
    ),
    Turn(
        _FOLLOWING,
        Words(
            "West led a club, so you must play a club.",
            "That is called following suit. Tap the one that beats East's jack.",
        ),
        right="CK",
        why_not=_too_low("Your king of clubs beats East's jack."),
        outcomes=[
            Words(
                "Your king wins.",
                "Everyone followed suit, as they must if they can. "
                "The highest club takes the trick.",
            )
        ],
    ),
    Turn(
        _TRUMPS,
        Words(
            "Now lead your last club.",
            "It will lose, but running out of a suit can be useful.",
        ),
        right="C4",
        why_not=another_lead("This time, lead the 4 of clubs, so that you have no clubs left."),
    ),
    Turn(
        _TRUMPS,
        Words(
            "West led a club, and you have none.",
            "So you may play any card. Hearts are trumps, and beat every other suit. "
            "Tap your lowest heart.",
        ),
        right="H2",
        why_not=_not_the_small_trump,
        outcomes=[
            Words(
                "Your 2 beats the ace!",
                "That is called trumping, or ruffing. "
                "You may do it only when you have none of the suit led.",
            )
        ],
        shows="trump",
    ),
    Turn(
        _PARTNER,
        Words("Your partner can help you.", "Lead another spade, and watch North."),
        right=_SMALL_SPADES,
        why_not=another_lead("This time, lead a spade: North has a surprise for West."),
        outcomes=[
            Words(
                "North wins it for both of you.",
                "North had no spades left, and ruffed West's king. "
                "Partners share one pile of tricks.",
            )
        ],
        shows="pile",
    ),
    Turn(
        _PARTNER,
        Words(
            "North's ace is winning for your side.",
            "You must follow with a diamond, but need not waste a good one. Which will you play?",
        ),
        right="D3 D6",
        why_not=_wasted_king,
        outcomes=[
            Words(
                "North wins, and you still have your king.",
                "A trick counts the same whichever partner wins it.",
            )
        ],
    ),
    Turn(
        _PARTNER,
        Words(
            "This time North needs your help.",
            "East's 10 beats your partner's 4. Tap a diamond that beats the 10.",
        ),
        right="DK",
        why_not=_too_low("Your king of diamonds beats East's 10."),
    ),
)

# South's two top trumps outlast the guided tricks, so that every way of going on wins the hand.
SCRIPT = Script(
    DEFAULT,
    deal={
        "hands": holdings(
            "S9 S2 HQ H8 H5 H3 DA D9 D7 D4 C7 C3 C2",
            "SJ ST S6 HT H9 H6 DJ DT D5 CJ C9 C8 C6",
            "SA S8 S7 S5 S3 HA HK H2 DK D6 D3 CK C4",
            "SK SQ S4 HJ H7 H4 DQ D8 D2 CA CQ CT C5",
        ),
        "dealer": "E",
        "trump": "H",
        "turned": "H9",
    },
    learner="S",
    others={
        "W": "S4 SQ C5 CQ CA SK D2 D8",
        "N": "S2 S9 C2 C3 C7 H3 DA D4",
        "E": "S6 ST CJ C6 C8 SJ D5 DT",
    },
    opening=[
        (
            Words(
                "Whist is two against two.",
                "North, across the table, is your partner. "
                "Together you try to win more tricks than West and East.",
            ),
            "partner",
        ),
        (
            Words(
                "East dealt, and turned up a heart.",
                "That makes hearts the strongest suit for this hand, called trumps. "
                "You will soon see how.",
            ),
            "trump",
        ),
    ],
    turns=_TURNS,
    letting_go=Words(
        "The last five tricks are up to you.",
        "Lead any card you like. Your ace and king of trumps cannot be beaten.",
    ),
    scoring=_scoring,
    news=_news,
)
