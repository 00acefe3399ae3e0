"""Why a card is played. A tip is named only by the test that finds the card to fit it."""

from collections.abc import Iterator

from whist.games.cards import AnyCard
from whist.games.contract.players.reading import Reading, listed
from whist.games.contract.players.sure_things import make_sure
from whist.games.decision import Decision
from whist.games.reasons.claims import Claim

Fits = Iterator[tuple[str | None, list[Claim]]]
"""Tips, each with its claims, the most telling first."""


def why_card(table: Reading, card: AnyCard, *more: Claim) -> Decision:
    """What the player is after, and how this card serves it; or failing that, what it does."""
    if forced := table.no_choice(card):
        return Decision.because(card, None, forced)
    fits = _to_lose(table, card) if table.need == 0 else _to_win(table, card)
    tip, claims = next(fits, None) or (None, _what_it_does(table, card))
    certain = [table.claim("cannot-fail", card)] if card in make_sure(table) else []
    return Decision.because(card, tip, [table.aim(card), *claims, *certain, *more])


def why_not_usual(table: Reading, card: AnyCard, usual: AnyCard, gain: str) -> Decision:
    """`gain` is the sentence for what the card gained by in play-outs."""
    kept = _what_is_kept(table, card, usual) if gain in ("makes-more-often", "takes-more") else None
    ids = filter(None, (kept, gain, "usual-card"))
    return why_card(table, card, *(table.claim(id, card, usual=usual) for id in ids))


def _what_is_kept(t: Reading, card: AnyCard, usual: AnyCard) -> str | None:
    if t.suit_of(usual) is not t.suit_of(card):
        return "keeps-trump" if t.need and t.is_trump(usual) else None
    if t.worth(usual) > t.worth(card):
        return "keeps-higher" if t.need else None
    return "keeps-lower" if t.may_take_too_many else None


def _what_it_does(t: Reading, card: AnyCard) -> list[Claim]:
    """The shared sentences speak as one who wants the trick, which this player may not."""
    if t.need and (t.best is None or card in t.winners):
        return t.plainly(card)
    leads = ("highest-lead", "lowest-lead", "leads")
    later = ("ruffs", "beats", "could-ruff", "discards", "holds-back", "cannot-beat")
    return t.first_true(card, *leads, *later)


def _to_lose(t: Reading, card: AnyCard) -> Fits:
    if t.best is None:
        yield from _low_lead(t, card)
    elif card in t.losers:
        yield from _duck(t, card)
    elif not t.losers:
        yield from _forced_to_win(t, card)


def _low_lead(t: Reading, card: AnyCard) -> Fits:
    higher = [other for other in t.threats(card) if t.suit_of(other) is t.suit_of(card)]
    if t.is_equal(card, t.fellows(card)[0]) and len(higher) > 1:
        if t.is_trump(card) and t.need == 0 and len(t.trumps) < len(t.hand):
            yield "lose-a-trump", [t.claim("lose-a-trump", card)]
        yield "lead-low", [t.claim("lead-low", card)]


def _duck(t: Reading, card: AnyCard) -> Fits:
    if t.is_ruff(card):
        yield "shed-danger", [t.claim("under-ruff", card)]
    elif t.is_discard(card):
        beats_some = any(t.view.ranking.beats(card, other) for other in t.out)
        if t.is_equal(card, t.fellows(card)[-1]) and beats_some:
            yield "shed-danger", [t.claim("shed", card)]
    elif _is_high_loser(t, card):
        yield "duck-high", [t.claim("under-a-ruff" if t.is_ruffed else "duck-high", card)]
    elif all(t.is_equal(card, other) for other in t.losers):
        yield None, [t.claim("duck", card)]


def _is_high_loser(t: Reading, card: AnyCard) -> bool:
    return t.is_equal(card, t.losers[-1]) and not t.is_equal(card, t.losers[0])


def _forced_to_win(t: Reading, card: AnyCard) -> Fits:
    if t.is_sure(t.cards[0]) and t.is_equal(card, t.cards[-1]):
        yield "win-high", [t.claim("must-win", card)]
    elif t.is_equal(card, t.cards[0]) and t.threats(card):
        yield None, [t.claim("hope-to-be-beaten", card)]


def _to_win(t: Reading, card: AnyCard) -> Fits:
    kept = [trump for trump in t.top_trumps if trump is not card]
    if t.may_take_too_many and len(kept) >= t.need:
        sure = t.claim("sure-of", card, cards=listed(kept[::-1][: t.need]))
        for _, claims in _to_lose(t, card):
            yield "count-sure-tricks", [t.claim("can-wait", card), *claims, sure]
    elif t.best is None:
        yield from _good_lead(t, card)
    elif card in t.winners:
        yield from _win(t, card)
    elif not t.winners:
        yield from _cannot_win(t, card)


def _good_lead(t: Reading, card: AnyCard) -> Fits:
    if t.is_master(card) and t.is_side(card) and not t.is_sure(card):
        yield "cash-early", [t.claim("cash-early", card)]
    if t.is_sure(card):
        yield None, t.first_true(card, "sure-lead")
    if t.is_side(card) and t.trumps:
        if void := t.first_true(card, "makes-void"):
            yield "make-a-void", void
        if len(t.fellows(card)) == 2:
            yield "make-a-void", [t.claim("two-from-void", card)]
    if t.worth(card) == t.worth(t.hand[-1]) and not any(map(t.is_sure, t.hand)):
        yield None, [t.claim("best-hope", card)]


def _win(t: Reading, card: AnyCard) -> Fits:
    is_cheapest = t.is_equal(card, t.winners[0])
    if t.is_equal(card, t.winners[-1]) and not is_cheapest:
        if t.is_sure(t.winners[0]) and (t.has_spare or t.need == 1):
            yield "win-high", [t.claim("win-high", card)]
        elif t.is_ruff(card) and t.has_spare:
            yield "win-high", [t.claim("ruff-high", card)]
    saves_a_better = card is t.winners[0] and not t.is_equal(card, t.winners[-1])
    if saves_a_better and (t.need > 1 or t.has_missed) and (t.is_sure(card) or t.is_ruff(card)):
        yield "win-cheaply", t.plainly(card)


def _cannot_win(t: Reading, card: AnyCard) -> Fits:
    is_high = t.is_equal(card, t.fellows(card)[-1]) and not t.is_equal(card, t.cards[0])
    if t.has_spare and is_high:
        yield "shed-danger", [*t.first_true(card, "cannot-beat"), t.claim("spare-card", card)]
    if card is t.cards[0]:
        lost = t.first_true(card, "cannot-win", "cannot-over-ruff", "cannot-ruff", "cannot-beat")
        yield None, [*lost, *t.first_true(card, "cheapest-discard")]
