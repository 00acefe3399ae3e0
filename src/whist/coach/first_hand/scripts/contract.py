"""Contract Whist: count two tricks, take them, and be rid of the cards that might take a third."""

from collections.abc import Callable
from typing import Any

from whist.coach.first_hand.script import Script, Turn, another_lead, holdings, label_of
from whist.coach.first_hand.steps import Words
from whist.games import Move, named
from whist.games.moves import choice_of

_BID, _WINNING, _LOSING = "Your bid", "Winning", "Losing"
_YOU, _HARE = "1", "4"
_LOW_CARDS = ("D3", "C2")


def _another_bid(move: Move) -> Words:
    tricks = int(choice_of(move))
    if tricks == 0:
        return Words("A bid of 0 would be sure to fail.", "Your ace of hearts cannot lose. Bid 2.")
    if tricks == 1:
        return Words(
            "In a game you could bid 1.",
            "But both your aces should win, and a trick too many is a miss. Bid 2.",
        )
    return Words(
        f"A bid of {tricks} asks too much.",
        "Apart from your two aces, you hold nothing above a queen. Bid 2.",
    )


def _not_the_last_spade(card: Move) -> Words:
    if card in _LOW_CARDS:
        return Words(
            f"The {label_of(card)} is a good low lead too.",
            "This time, lead the 4 of spades, so that you have no spades left.",
        )
    return Words(f"The {label_of(card)} might win a trick too many.", "Try the 4 of spades.")


def _rather_lose(danger: str) -> Callable[[Move], Words]:
    return lambda card: Words(
        f"The {label_of(card)} is easy to lose with, so keep it.",
        f"This is a safe chance to be rid of the {danger}.",
    )


def _scoring(line: Any) -> list[Words]:
    bids, tricks = line.bids, line.tricks
    return [
        Words(
            f"You bid {bids[_YOU]}, and took {tricks[_YOU]}.",
            f"Each trick is a point, and being right is 10 more, so you score {line.after[_YOU]}.",
        ),
        Words(
            f"Hare bid {bids[_HARE]}, and took {tricks[_HARE]}.",
            "A miss scores only its tricks. The next hand has one card fewer.",
        ),
    ]


_TURNS = (
    Turn(
        _BID,
        Words(
            "Count your tricks.",
            "Your ace of hearts cannot lose. Your ace of spades should win too. Bid 2.",
        ),
        right="bid:2",
        why_not=_another_bid,
        outcomes=[
            Words(
                "The dealer may not make the bids add up to 7.",
                "So Hare could not bid 2, and bid 1. That way somebody always misses.",
            ),
            Words(
                "The bids come to 6, for 7 tricks.",
                "There is one trick that nobody wants. Take care that it is not yours.",
            ),
        ],
    ),
    Turn(
        _WINNING,
        Words(
            "Outside trumps, take your winners early.",
            "Lead the ace of spades, before anyone runs out of spades and can trump it.",
        ),
        right="SA",
        why_not=another_lead("This time, tap the ace of spades: no spade can beat it."),
    ),
    Turn(
        _WINNING,
        Words(
            "That is one of your two tricks.",
            "Take the other while you still have low cards to lead. Lead the ace of hearts.",
        ),
        right="HA",
        why_not=another_lead("This time, lead the ace of hearts: nothing can beat it."),
        outcomes=[Words("That makes two tricks, just as you bid.", "One more would spoil it.")],
    ),
    Turn(
        _LOSING,
        Words(
            "Lead low to lose.",
            "Now lead your last spade. Then you can throw any card when spades come again.",
        ),
        right="S4",
        why_not=_not_the_last_spade,
    ),
    Turn(
        _LOSING,
        Words(
            "Fox's king beats both your diamonds.",
            "You must follow with a diamond. Which would you rather be rid of?",
        ),
        right="DJ",
        why_not=_rather_lose("jack of diamonds"),
        outcomes=[
            Words("Lose with your highest card.", "Your jack might have won a later trick."),
        ],
    ),
    Turn(
        _LOSING,
        Words(
            "Fox led a spade, and you have none.",
            "So you may play any card. Throw the one that is most in danger of winning later.",
        ),
        right="CQ",
        why_not=_rather_lose("queen of clubs"),
    ),
)

SCRIPT = Script(
    named("contract"),
    deal={
        "hands": holdings(
            "SA S4 HA DJ D3 CQ C2",
            "SK S9 S6 H7 D8 D5 C7",
            "SQ S8 S3 HK H8 DK C5",
            "ST S7 H9 H3 H2 D7 CT",
        ),
        "dealer": _HARE,
        "trump": "H",
        "turned": "H5",
        "rest": ["H5"],
    },
    learner=_YOU,
    others={
        "2": "bid:1 S6 H7 SK D5 S9",
        "3": "bid:2 S3 H8 S8 DK SQ",
        "4": "bid:1 S7 H3 ST D7 H9 H2",
    },
    opening=[
        (
            Words(
                "In Contract Whist you play for yourself.",
                "You say how many tricks you will take, and try to take exactly that many.",
            ),
            None,
        ),
        (
            Words(
                "Hare dealt, and turned up a heart.",
                "Hearts are trumps, and beat every other suit.",
            ),
            "trump",
        ),
    ],
    turns=_TURNS,
    letting_go=Words(
        "The last two tricks are up to you.",
        "You want neither, and both your cards are low. Play either.",
    ),
    scoring=_scoring,
)
