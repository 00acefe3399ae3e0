"""Grading a card from what its player knew: by trial against its rivals, and by the tips."""

from collections.abc import Sequence

from whist.bots import quick_hint
from whist.bots.claims import HOLDER, say
from whist.bots.classic.book import by_the_book
from whist.bots.classic.faults import error_in
from whist.bots.classic.fits import LAST_RESORT, fits
from whist.bots.classic.reading import Reading, runs_of_equals
from whist.bots.explaining import Reason, tipped
from whist.bots.hard import expected_tricks
from whist.bots.hard.contrast import contrast
from whist.bots.hard.conventions import WORTH_BREAKING, Breach, breach
from whist.bots.hard.ending import SEARCHED_TRICKS
from whist.bots.tips import TIPS
from whist.bots.untipped import purpose
from whist.coach.shapes import Finding
from whist.coach.trial import Gain, try_card
from whist.coach.verdict import Judgement
from whist.coach.words import loss_sentence
from whist.rules import Card

_MOST_RIVALS = 5

_NEVER_MISSED = ("lowest-of-equals", "blue-peter", LAST_RESORT)
"""These choose between cards that take the same tricks, so they cannot explain a loss."""

Expected = dict[Card, float]


def grade_card(table: Reading, card: Card) -> Judgement:
    runs = [run for run in runs_of_equals(table.view) if card not in run]
    if not runs:
        return Judgement("forced")
    expected = expected_tricks(table.view)
    gains = try_card(table.view, card, _rivals(table, card, runs, expected))
    if gains[0].shows_mistake:
        return _error(table, card, _most_teachable(table, gains), "mistake")
    if slip := _wasted(table, card, gains, expected):
        return _error(table, card, slip, "sound")
    if gains[0].shows_slip:
        return _error(table, card, _most_teachable(table, gains), "sound")
    return _judgement(table, "sound", gains[0], tipped(table, card))


def _rivals(
    table: Reading, card: Card, runs: Sequence[list[Card]], expected: Expected
) -> list[Card]:
    """One card of each run. Of many, Normal's choice and those that Hard expects most of."""

    def is_fair(rival: Card) -> bool:
        """Nobody is blamed for keeping a convention where Hard would keep it too."""
        broken = None if breach(table, card) else breach(table, rival)
        return not broken or expected[rival] - expected[card] >= WORTH_BREAKING[broken]

    usual, _ = by_the_book(table)
    cards = [_conventional(table, run) for run in runs]
    cards.sort(key=lambda rival: (rival is usual, expected[rival]), reverse=True)
    return (list(filter(is_fair, cards)) or cards)[:_MOST_RIVALS]


def _conventional(table: Reading, run: Sequence[Card]) -> Card:
    return next((card for card in reversed(run) if any(fits(table, card))), run[-1])


def _wasted(table: Reading, card: Card, gains: Sequence[Gain], expected: Expected) -> Gain | None:
    """What the plain card gains over a plain error, unless this is the rare time that it pays."""
    error = error_in(table, card)
    if not error:
        return None
    gain = next((each for each in gains if each.card is error.instead), None)
    gain = gain or try_card(table.view, card, [error.instead])[0]
    is_expected = expected[card] - expected[gain.card] >= WORTH_BREAKING[Breach.PLAIN_ERROR]
    return None if gain.is_surely_a_loss or (is_expected and gain.mean < 0) else gain


def _most_teachable(table: Reading, gains: Sequence[Gain]) -> Gain:
    """The best card, or one that a tip explains if the sample cannot tell the two apart."""
    best = gains[0]
    as_good = [
        each
        for each in gains
        if (each.shows_slip, each.shows_mistake) == (True, best.shows_mistake)
        and best.mean - each.mean <= each.stderr
    ]
    return next((each for each in as_good if tipped(table, each.card)), best)


def _error(table: Reading, card: Card, gain: Gain, verdict: Finding) -> Judgement:
    """A plain error says itself what was wrong. For any other, the tricks are traced."""
    error = error_in(table, card)
    cost = loss_sentence(card, gain.mean, is_sure=gain.is_sure)
    reason = _missed(table, card, gain.card)
    if error:
        cost = f"{cost} {error.claim.said(HOLDER)}"
    if _is_hinted(table, card):
        cost = f"{cost} Hint, which takes a quicker look, would choose it too."
    if not error or not reason.claims:
        traced = contrast(table.view, gain.card, card)
        reason = Reason(reason.card, reason.tip, [*reason.claims, *traced])
    return _judgement(table, verdict, gain, reason, cost)


def _is_hinted(table: Reading, card: Card) -> bool:
    """Near the end Hint also searches, so the quick hint does not tell what it would choose."""
    if len(table.view.hand) <= SEARCHED_TRICKS:
        return False
    hint = quick_hint(table.view)
    return (hint.best or hint.decision).card is card


def _missed(table: Reading, card: Card, better: Card) -> Reason:
    """A tip that fits the card played too is not the one that was missed."""
    not_missed = {*_NEVER_MISSED, *(tip for tip, _ in fits(table, card))}
    for tip, claims in fits(table, better):
        if tip not in not_missed:
            return Reason(better, tip, claims)
    shared = purpose(table, card)
    return Reason(better, None, [each for each in purpose(table, better) if each not in shared])


def _judgement(
    table: Reading, verdict: Finding, gain: Gain, reason: Reason | None, cost: str | None = None
) -> Judgement:
    tip = TIPS[reason.tip] if reason and reason.tip else None
    return Judgement(
        verdict,
        loss=round(max(0.0, gain.mean), 2),
        stderr=round(gain.stderr, 2),
        worlds=gain.worlds,
        better=gain.card if verdict == "mistake" else None,
        tip=tip.id if tip else None,
        tip_name=tip.name if tip else None,
        reason=say(reason.claims if reason else (), HOLDER) or None,
        instead=gain.card if cost else None,
        cost=cost,
    )
