"""A script being followed: the learner's moves, the others' in between, and what is said."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from whist.coach.first_hand import alone
from whist.coach.first_hand.others import others_move
from whist.coach.first_hand.script import Script
from whist.coach.first_hand.steps import AIM, Choice, LessonStep, Moment
from whist.games import Hand, Move, NotInHand
from whist.rules import IllegalPlay
from whist.tables.refusal import Invalid


@dataclass(frozen=True, slots=True)
class Lesson:
    script: Script
    hand: Hand
    """At the learner's turn, or at its end."""
    steps: tuple[LessonStep, ...]
    turns_taken: int = 0

    @classmethod
    def start(cls, script: Script) -> "Lesson":
        dealt = script.dealt()
        hand, moment = others_move(script, dealt), Moment.of(dealt, stage="turning")
        opening = (LessonStep(AIM, moment, words, shows) for words, shows in script.opening)
        return cls(script, hand, (*opening, script.turns[0].asking(hand)))

    def after(self, moves: Iterable[Move]) -> "Lesson":
        lesson, left = self, iter(moves)
        for move in left:
            choice = lesson.steps[-1].choice
            if choice is None:
                raise Invalid("not_playing", "The hand is over.")
            lesson = lesson._take_turn(choice, [move, *islice(left, choice.count - 1)])
        return lesson

    def _take_turn(self, choice: Choice, moves: Sequence[Move]) -> "Lesson":
        script, taken = self.script, self.turns_taken + 1
        hand = others_move(script, _chosen(self.hand, choice, moves))
        said = [*self.steps]
        if taken <= len(script.turns):
            said += script.turns[taken - 1].outcome(hand, self.hand)
        if len(hand.tricks) > len(self.hand.tricks):
            said += script.news(hand)
        if hand.is_over:
            said += alone.ending(script, hand)
        elif taken < len(script.turns):
            said.append(script.turns[taken].asking(hand))
        else:
            said.append(alone.asking(script, hand, is_first=taken == len(script.turns)))
        return Lesson(script, hand, tuple(said), taken)


def _chosen(hand: Hand, choice: Choice, moves: Sequence[Move]) -> Hand:
    for move in moves:
        if answer := choice.wrong.get(move):
            raise Invalid("not_in_lesson", f"{answer.head} {answer.text}")
        try:
            hand = hand.play(move)
        except IllegalPlay as error:
            code = "card_not_held" if isinstance(error, NotInHand) else "not_in_lesson"
            raise Invalid(code, str(error)) from None
    if len(moves) < choice.count:
        raise Invalid("not_in_lesson", f"These {choice.count} moves are made together.")
    return hand
