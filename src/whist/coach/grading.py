"""Grading a card from what its player knew: by trial against Hint's card, and by the tips."""

from whist.coach.verdict import Judgement
from whist.coach.words import loss_sentence
from whist.games.classic.players.book.book import plain_card
from whist.games.classic.players.book.faults import error_in
from whist.games.classic.players.book.fits import LAST_RESORT, fit, fits
from whist.games.classic.players.book.reading import Reading, runs_of_equals
from whist.games.classic.players.evaluator import EVALUATOR
from whist.games.classic.players.explaining import Reason, by_tip, tip_of, tipped
from whist.games.classic.players.hard.choice import Choice
from whist.games.classic.players.hard.contrast import contrast
from whist.games.classic.players.hard.hinting import after_trial, first_thought, try_card
from whist.games.classic.players.tips import TIPS
from whist.games.classic.players.untipped import purpose, rather_than
from whist.games.reasons.claims import HOLDER, Claim, say
from whist.games.search import Gain
from whist.rules import Card

_NEVER_MISSED = ("lowest-of-equals", "blue-peter", LAST_RESORT)
"""These choose between cards that take the same tricks, so they cannot explain a loss."""


def grade_card(table: Reading, card: Card) -> Judgement:
    if len(runs_of_equals(table.view)) == 1:
        return Judgement("forced")
    advised = after_trial(Choice.of(table, with_search=True))
    error = error_in(table, card)
    if card is advised.card or (card in table.equals(advised.card) and not error):
        return _sound(table, card, advised.nearest)
    if error:
        return _plain_error(table, card, error, _remedy(table, advised.card))
    (gain,) = try_card(table.view, card, [advised.card])
    if not gain.shows(EVALUATOR.slip) or _is_quick_hint(table, card):
        return _sound(table, card, gain)
    better = advised.card
    reason = _missed(table, card, better)
    traced = Reason(better, reason.tip, [*reason.claims, *contrast(table.view, better, card)])
    return _judgement(gain, traced, loss_sentence(card, gain.mean))


def _is_quick_hint(table: Reading, card: Card) -> bool:
    """A server that has lost a worker gives the quick hint, so that card is not faulted either."""
    return first_thought(Choice.of(table, with_search=False)) in table.equals(card)


def _remedy(table: Reading, hinted: Card) -> Reason:
    """Hint's card, if a tip that could have been missed explains it. Otherwise the book's."""
    tip = tip_of(table, hinted)
    if tip is None or tip in _NEVER_MISSED:
        return by_tip(table, *plain_card(table))
    return by_tip(table, hinted, tip)


def _plain_error(table: Reading, card: Card, error: Claim, remedy: Reason) -> Judgement:
    """At least a slip, whatever it costs here, unless this is the rare time that it pays."""
    (gain,) = try_card(table.view, card, [remedy.card])
    if gain.is_surely_a_loss:
        return _sound(table, card, gain)
    cost = loss_sentence(card, gain.mean if gain.is_sure else 0)
    return _judgement(gain, remedy, f"{error.said(HOLDER)} {cost}", is_plain_error=True)


def _missed(table: Reading, card: Card, better: Card) -> Reason:
    """A tip that fits the card played too is not the one that was missed."""
    not_missed = {*_NEVER_MISSED, *(tip for tip, _ in fits(table, card))}
    for tip in (tip_of(table, better), *(tip for tip, _ in fits(table, better))):
        if tip and tip not in not_missed:
            return Reason(better, tip, fit(table, better, tip))
    shared = purpose(table, card)
    own = [each for each in purpose(table, better) if each not in shared]
    return Reason(better, None, own or rather_than(table, better, card))


def _sound(table: Reading, card: Card, rival: Gain | None) -> Judgement:
    return _judgement(rival or Gain(card, 0, 0, 0), tipped(table, card))


def _judgement(
    gain: Gain, reason: Reason | None, cost: str | None = None, *, is_plain_error: bool = False
) -> Judgement:
    tip = TIPS[reason.tip] if reason and reason.tip else None
    is_mistake = cost is not None and gain.shows(EVALUATOR.mistake)
    return Judgement(
        "mistake" if is_mistake else "sound",
        loss=round(max(0.0, gain.mean), 2),
        stderr=round(gain.stderr, 2),
        worlds=gain.worlds,
        better=Card(gain.move) if is_mistake else None,
        tip=tip.id if tip else None,
        tip_name=tip.name if tip else None,
        reason=say(reason.claims if reason else (), HOLDER) or None,
        instead=Card(gain.move) if cost else None,
        cost=cost,
        plain_error=is_plain_error,
    )
