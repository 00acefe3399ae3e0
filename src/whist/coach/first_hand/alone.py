"""The last five tricks and the score. The learner chooses, so the words are made from the cards."""

from whist.coach.first_hand.deal import LEARNER
from whist.coach.first_hand.script import TRICKS
from whist.coach.first_hand.steps import Choice, LessonStep, Moment, Topic, Words, must_follow
from whist.rules import BOOK, Hand, Rules, Trick, odd_tricks

_OURS = LEARNER.side

_BOOK_MADE = Words(
    "Your side now has six tricks.",
    "The first six are called the book, and score nothing. Each trick after them scores a point.",
)
_FIRST_ODD_TRICK = Words(
    "Your side's seventh trick is worth a point.",
    "Tricks after the book are called odd tricks. Win as many as you can.",
)
_FAREWELL = Words(
    "That is Whist. Well played!",
    "In a game against the computer, tap Hint whenever you are unsure what to play.",
)


def asking(hand: Hand) -> LessonStep:
    forbidden = [card for card in hand.held(LEARNER) if card not in hand.legal_cards]
    choice = Choice(hand.legal_cards, {card: must_follow(hand, card) for card in forbidden})
    return LessonStep(Topic.SCORE, Moment.at_turn(hand), _your_turn(hand), choice=choice)


def news(hand: Hand) -> list[LessonStep]:
    """What the last trick has shown for the first time, if anything."""
    *earlier, trick = hand.tricks
    if _they_trumped(trick) and not any(map(_they_trumped, earlier)):
        return [LessonStep(Topic.SCORE, Moment.last_trick_lying(hand), _trumped_by_them(trick))]
    words = {BOOK: _BOOK_MADE, BOOK + 1: _FIRST_ODD_TRICK}.get(hand.tricks_won[_OURS])
    if words and trick.winner.side is _OURS:
        return [LessonStep(Topic.SCORE, Moment.last_trick_gathered(hand), words, shows="pile")]
    return []


def ending(hand: Hand) -> list[LessonStep]:
    tricks, result = hand.tricks_won[_OURS], Moment("result", 52, 13)
    score = Words(
        f"Your side took {tricks} tricks.",
        f"Six are the book, so you score {odd_tricks(tricks)} points. "
        f"A game goes on, hand after hand, until a side has {Rules().target}.",
    )
    return [LessonStep(Topic.SCORE, result, score), LessonStep(Topic.SCORE, result, _FAREWELL)]


def _your_turn(hand: Hand) -> Words:
    trick = hand.trick
    if len(hand.tricks) == len(TRICKS):
        return Words(
            "The last five tricks are up to you.",
            "Lead any card you like. Your ace and king of trumps cannot be beaten.",
        )
    if len(hand.held(LEARNER)) == 1:
        return Words("This is the last trick.", "Play your last card.")
    if trick.suit_led is None:
        return Words("You won that trick, so you lead.", "Lead any card you like.")
    duty = (
        f"You must follow with a {trick.suit_led.singular}."
        if hand.legal_cards[0].suit is trick.suit_led
        else f"You have no {trick.suit_led.label}, so you may play any card."
    )
    ahead = "Your partner" if trick.winner is LEARNER.partner else trick.winner.label
    return Words(
        f"{trick.leader.label} led a {trick.suit_led.singular}.",
        f"{duty} {ahead} is winning so far.",
    )


def _they_trumped(trick: Trick) -> bool:
    winning_card = dict(trick)[trick.winner]
    return trick.winner.side is not _OURS and winning_card.suit is not trick.suit_led


def _trumped_by_them(trick: Trick) -> Words:
    winner = trick.winner.label
    return Words(
        "The other side can trump too.",
        f"{winner} had no {trick.cards[0].suit.label} left, and wins the trick with a heart.",
    )
