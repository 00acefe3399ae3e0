"""The last tricks and the score. The learner chooses, so the words are made from the cards."""

from whist.coach.first_hand.script import Script
from whist.coach.first_hand.steps import (
    SCORE,
    Choice,
    LessonStep,
    Moment,
    Words,
    forbidden,
    name_of,
)
from whist.games import Hand, Seat, side_of


def asking(script: Script, hand: Hand, is_first: bool) -> LessonStep:
    words = script.letting_go if is_first else _your_turn(script, hand)
    return LessonStep(SCORE, Moment.of(hand), words, choice=Choice(hand.moves, forbidden(hand)))


def milestone(hand: Hand, learner: Seat, by_tricks: dict[int, Words]) -> list[LessonStep]:
    """What there is to say, if the last trick has brought the learner's side to so many."""
    ours = side_of(learner)
    words = by_tricks.get(hand.tricks_won[ours])
    if words and side_of(hand.winners[-1]) == ours:
        return [LessonStep(SCORE, Moment.last_trick_gathered(hand), words, shows="pile")]
    return []


def ending(script: Script, hand: Hand) -> list[LessonStep]:
    (line,) = script.variant.new_game().record(hand).sheet
    farewell = Words(
        f"That is {script.variant.title}. Well played!",
        "In a game against the computer, tap Hint whenever you are unsure what to play.",
    )
    result = Moment.of(hand, stage="result")
    return [LessonStep(SCORE, result, words) for words in (*script.scoring(line), farewell)]


def _your_turn(script: Script, hand: Hand) -> Words:
    trick, held = hand.trick, hand.held(script.learner)
    if len(held) == 1:
        return Words(f"This is the last {script.trick_word}.", "Play your last card.")
    if trick.best is None or (led := trick.suit_led) is None:
        return Words(f"You won that {script.trick_word}, so you lead.", "Lead any card you like.")
    duty = (
        f"You must follow with a {led.singular}."
        if trick.ranking.best_first(led, held)
        else f"You have no {led.label}, so you may play any card."
    )
    winner, leader = trick.best[0], trick.plays[0][0]
    ahead = "Your partner" if side_of(winner) == side_of(script.learner) else name_of(winner)
    return Words(f"{name_of(leader)} led a {led.singular}.", f"{duty} {ahead} is winning so far.")
