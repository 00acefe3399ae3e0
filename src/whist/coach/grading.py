"""Grading a move from what its player knew: by trial against Hint's, and by the sure things."""

from dataclasses import replace

from whist.coach.verdict import Judgement, as_played
from whist.coach.words import as_reported, doubt_sentence, loss_sentence
from whist.games import Decision, Move, Variant, View
from whist.games.search import Gain


class Grader:
    """Of the moves open in one view. The game's tutor measures them, and has the words."""

    def __init__(self, variant: Variant, view: View) -> None:
        self._view = view
        self._tips = variant.tips
        self._unit = variant.unit
        self._evaluator = variant.evaluator()
        self._tutor = variant.tutor(view)

    def grade(self, move: Move) -> Judgement:
        runs, tutor = self._evaluator.equals(self._view), self._tutor
        if len(runs) == 1:
            return Judgement("forced")
        equals, advised = next(run for run in runs if move in run), tutor.held_against(move)
        error = None if move == advised.move else tutor.error_in(move)
        if advised.move in equals and not error:
            return self._sound(move, advised.nearest)
        if error:
            return self._plain_error(move, error, tutor.remedy(move, advised.move))
        return self._by_trial(
            move, advised.move, is_hinted=bool({*equals} & {*tutor.also_hinted()})
        )

    def _by_trial(self, move: Move, better: Move, is_hinted: bool) -> Judgement:
        tutor = self._tutor
        gain = tutor.gain(better, over=move)
        if is_hinted:
            return self._sound(move, gain)
        if error := tutor.game_let_go(move):
            return self._judgement(gain, tutor.missed(move, better), error, is_plain_error=True)
        is_shown = gain.shows(self._evaluator.slip)
        if is_shown and tutor.can_fault(move, better) and not self._serves_the_game(move, better):
            return self._judgement(gain, tutor.missed(move, better), self._cost(move, gain))
        if is_shown or gain.mean >= self._evaluator.mistake:
            return replace(self._judgement(gain, None), reason=doubt_sentence(move, better))
        return self._as_good(move, gain)

    def _serves_the_game(self, move: Move, better: Move) -> bool:
        """A loss is told in the hand's own unit, but is a fault only if it hurts in the game."""
        heeds_it = self._evaluator.heeds_the_score(self._view)
        return heeds_it and not self._tutor.hurts_the_game(move, better)

    def _plain_error(self, move: Move, error: str, remedy: Decision) -> Judgement:
        """At least a slip, whatever it costs here, unless this is the rare time that it pays."""
        gain = self._tutor.gain(remedy.move, over=move)
        if gain.is_surely_a_loss:
            return self._sound(move, gain)
        cost = f"{error} {self._cost(move, gain)}"
        return self._judgement(gain, remedy, cost, is_plain_error=True)

    def _cost(self, move: Move, gain: Gain) -> str:
        loss = gain.mean if gain.is_sure else 0
        return loss_sentence(move, loss, self._unit, is_exact=self._tutor.is_exact)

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
        tip, loss = lesson.tip if lesson else None, as_reported(max(0.0, gain.mean), self._unit)
        is_mistake = cost is not None and gain.shows(self._evaluator.mistake)
        return Judgement(
            "mistake" if is_mistake else "sound",
            loss=loss,
            stderr=as_reported(gain.stderr, self._unit),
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
