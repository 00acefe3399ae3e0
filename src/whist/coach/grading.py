"""Grading a move from what its player knew: by trial against Hint's, and by the sure things."""

from dataclasses import replace

from whist.coach.verdict import Judgement, as_played
from whist.coach.words import loss_sentence
from whist.games import Decision, Move, Variant, View
from whist.games.search import Gain


class Grader:
    """Of the moves open in one view. The game's evaluator measures, and its tutor has the words."""

    def __init__(self, variant: Variant, view: View) -> None:
        self._view, self._for_the_hand = view, replace(view, standing=None)
        self._tips = variant.tips
        self._unit = variant.unit
        self._evaluator = variant.evaluator()
        self._tutor = variant.tutor(view)

    def grade(self, move: Move) -> Judgement:
        runs = self._evaluator.equals(self._view)
        if len(runs) == 1:
            return Judgement("forced")
        equals = next(run for run in runs if move in run)
        advised, error = self._tutor.advised(), self._tutor.error_in(move)
        if move == advised.move or (advised.move in equals and not error):
            return self._sound(move, advised.nearest)
        if error:
            return self._plain_error(move, error, self._tutor.remedy(move, advised.move))
        gain = self._gain(advised.move, over=move)
        if {*equals} & {*self._tutor.also_hinted()}:
            return self._sound(move, gain)
        if not gain.shows(self._evaluator.slip) or self._serves_the_game(move, advised.move):
            return self._as_good(move, gain)
        cost = loss_sentence(move, gain.mean, self._unit)
        return self._judgement(gain, self._tutor.missed(move, advised.move), cost)

    def _gain(self, better: Move, over: Move) -> Gain:
        (gain,) = self._evaluator.trial(self._for_the_hand, over, [better])
        return gain

    def _serves_the_game(self, move: Move, better: Move) -> bool:
        """A loss is told in the hand's own unit, but is a fault only if it hurts in the game."""
        if not self._evaluator.heeds_the_score(self._view):
            return False
        (gain,) = self._evaluator.trial(self._view, move, [better])
        return not gain.is_sure

    def _plain_error(self, move: Move, error: str, remedy: Decision) -> Judgement:
        """At least a slip, whatever it costs here, unless this is the rare time that it pays."""
        gain = self._gain(remedy.move, over=move)
        if gain.is_surely_a_loss:
            return self._sound(move, gain)
        cost = loss_sentence(move, gain.mean if gain.is_sure else 0, self._unit)
        return self._judgement(gain, remedy, f"{error} {cost}", is_plain_error=True)

    def _sound(self, move: Move, rival: Gain | None) -> Judgement:
        return self._judgement(rival or Gain(move, 0, 0, 0), self._tutor.merit(move))

    def _as_good(self, move: Move, hinted: Gain) -> Judgement:
        """A tip that Hint's move does not follow would seem to recommend this one over it."""
        own, theirs = self._tutor.merit(move), self._tutor.merit(hinted.move)
        if own and theirs and own.tip and own.tip == theirs.tip:
            return self._judgement(hinted, own)
        return replace(self._judgement(hinted, None), hinted=as_played(hinted.move))

    def _judgement(
        self,
        gain: Gain,
        lesson: Decision | None,
        cost: str | None = None,
        *,
        is_plain_error: bool = False,
    ) -> Judgement:
        tip, loss = lesson.tip if lesson else None, round(max(0.0, gain.mean), 2)
        is_mistake = cost is not None and gain.shows(self._evaluator.mistake)
        return Judgement(
            "mistake" if is_mistake else "sound",
            loss=loss,
            stderr=round(gain.stderr, 2),
            worlds=gain.worlds,
            better=as_played(gain.move) if is_mistake else None,
            tip=tip,
            tip_name=self._tips[tip] if tip else None,
            reason=(lesson.advice or None) if lesson else None,
            instead=as_played(gain.move) if cost else None,
            cost=cost,
            plain_error=is_plain_error,
            is_blunder=is_mistake and loss >= self._evaluator.blunder,
        )
