"""Contract Whist's tips for the play, and why a card is played."""

from collections.abc import Sequence

from whist.games.cards import AnyCard
from whist.games.contract.players.bidding import count_your_tricks, heed_the_bids
from whist.games.contract.players.reading import ContractReading, listed
from whist.games.contract.players.sure_things import make_sure
from whist.games.decision import Decision
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import Reason, by_id, first_fit, tip

_CHOSEN_RUFFS = ("ruffs", "ruff-lowest")
_OWN_GAINS = ("makes-more-often", "takes-more", "misses-by-less")


def why_card(table: ContractReading, card: AnyCard, *more: Claim) -> Decision:
    """What the player is after, and how this card serves it; or failing that, what it does."""
    if forced := table.no_choice(card):
        return Decision.because(card, None, [*forced, *table.duty(card)])
    way = _to_spoil if table.can_only_spoil else _to_lose if table.wanted == 0 else _to_win
    reason = way(table, card)
    claims = _with_duty(table, card, reason.claims or _what_it_does(table, card))
    certain = [table.claim("cannot-fail", card)] if card in make_sure(table) else []
    return Decision.because(card, reason.tip, [table.aim(card), *claims, *certain, *more])


def _with_duty(table: ContractReading, card: AnyCard, claims: Sequence[Claim]) -> Sequence[Claim]:
    """A ruff that the rules force is not told as a choice."""
    duty = table.duty(card)
    return [*duty, *(it for it in claims if it.id not in _CHOSEN_RUFFS)] if duty else claims


def why_not_usual(table: ContractReading, card: AnyCard, usual: AnyCard, gain: str) -> Decision:
    """`gain` is the sentence for what the card gained by in play-outs."""
    kept = what_is_kept(table, card, usual) if gain in _OWN_GAINS else None
    ids = filter(None, (kept, gain, "usual-card"))
    return why_card(table, card, *(table.claim(id, card, usual=usual) for id in ids))


def what_is_kept(t: ContractReading, card: AnyCard, usual: AnyCard) -> str | None:
    if t.can_only_spoil:
        return None
    if t.suit_of(usual) is not t.suit_of(card):
        return "keeps-trump" if t.wanted and t.is_trump(usual) else None
    if t.worth(usual) > t.worth(card):
        return "keeps-higher" if t.wanted else None
    # A card that wins a wanted trick is played for that, and not for what it keeps.
    is_for_the_trick = t.wanted and card in t.winners and usual in t.losers
    return "keeps-lower" if t.may_take_too_many and not is_for_the_trick else None


def _what_it_does(t: ContractReading, card: AnyCard) -> list[Claim]:
    """The shared sentences speak as one who wants the trick, which this player may not."""
    if t.wanted and not t.can_only_spoil and (t.best is None or card in t.winners):
        return t.plainly(card)
    leads = ("highest-lead", "lowest-lead", "leads")
    later = ("ruffs", "beats", "could-ruff", "discards", "holds-back", "cannot-beat")
    return t.first_true(card, *leads, *later)


def _to_spoil(t: ContractReading, card: AnyCard) -> Reason:
    """Every tip is about one's own bid, so none fits."""
    need = t.view.needs(t.ahead) if t.ahead else -1
    if card in t.losers:
        return Reason(card, None, [t.claim("leaves-it", card)] * (need == 0))
    return Reason(card, None, [t.claim("takes-it-away", card)] * (0 < need <= len(t.hand)))


def _to_lose(t: ContractReading, card: AnyCard) -> Reason:
    if t.best is None:
        return first_fit(t, (lose_a_trump, lead_low), card) or Reason(card, None, [])
    if reason := first_fit(t, (shed_danger, duck_high, win_high), card):
        return reason
    if card in t.losers:
        is_only_duck = not t.is_discard(card) and all(t.is_equal(card, c) for c in t.losers)
        return Reason(card, None, [t.claim("duck", card)] * is_only_duck)
    may_lose = not t.losers and t.is_equal(card, t.cards[0]) and t.threats(card)
    return Reason(card, None, [t.claim("hope-to-be-beaten", card)] if may_lose else [])


def _to_win(t: ContractReading, card: AnyCard) -> Reason:
    if _can_wait(t, card):
        return first_fit(t, [count_sure_tricks], card) or Reason(card, None, [])
    tips = (shed_danger, win_high, win_cheaply) if t.best else (cash_early, make_a_void)
    return first_fit(t, tips, card) or Reason(card, None, _tries(t, card))


def _tries(t: ContractReading, card: AnyCard) -> list[Claim]:
    """For a player who wants the trick, where no tip fits."""
    if t.best is None:
        is_best = t.worth(card) == t.worth(t.hand[-1]) and not any(map(t.is_sure, t.hand))
        return t.first_true(card, "sure-lead") or [t.claim("best-hope", card)] * is_best
    if t.winners or card is not t.cards[0]:
        return []
    lost = t.first_true(card, "cannot-win", "cannot-over-ruff", "cannot-ruff", "cannot-beat")
    return [*lost, *t.first_true(card, "cheapest-discard")]


def _sure_later(t: ContractReading, card: AnyCard) -> list[AnyCard]:
    return [trump for trump in t.top_trumps[::-1] if trump is not card]


def _can_wait(t: ContractReading, card: AnyCard) -> bool:
    """Whether the bid is made, or will be by the trumps that are kept."""
    return t.may_take_too_many and len(_sure_later(t, card)) >= t.wanted


@tip("count-sure-tricks", "Allow for your sure tricks")
def count_sure_tricks(t: ContractReading, card: AnyCard) -> list[Claim]:
    if not (t.wanted and _can_wait(t, card) and (loses := _to_lose(t, card).claims)):
        return []
    sure = t.claim("sure-of", card, cards=listed(_sure_later(t, card)[: t.wanted]))
    return [t.claim("can-wait", card), *loses, sure]


@tip("lead-low", "Lead low to lose")
def lead_low(t: ContractReading, card: AnyCard) -> list[Claim]:
    higher = [other for other in t.threats(card) if t.suit_of(other) is t.suit_of(card)]
    is_low = t.is_equal(card, t.fellows(card)[0]) and len(higher) > 1
    return [t.claim("lead-low", card)] if is_low else []


@tip("lose-a-trump", "Lose a small trump early")
def lose_a_trump(t: ContractReading, card: AnyCard) -> list[Claim]:
    may_have_to_ruff = t.is_trump(card) and t.wanted == 0 and len(t.trumps) < len(t.hand)
    return [t.claim("lose-a-trump", card)] if may_have_to_ruff and lead_low.fits(t, card) else []


@tip("duck-high", "Lose with your highest card")
def duck_high(t: ContractReading, card: AnyCard) -> list[Claim]:
    if card not in t.losers or not t.follows(card):
        return []
    is_high = t.is_equal(card, t.losers[-1]) and not t.is_equal(card, t.losers[0])
    return [t.claim("under-a-ruff" if t.is_ruffed else "duck-high", card)] if is_high else []


@tip("shed-danger", "Throw away a dangerous card")
def shed_danger(t: ContractReading, card: AnyCard) -> list[Claim]:
    is_top = t.is_equal(card, t.fellows(card)[-1])
    if not _can_wait(t, card):
        if t.winners or not is_top or t.is_equal(card, t.cards[0]) or not t.has_spare:
            return []
        return [*t.first_true(card, "cannot-beat"), t.claim("spare-card", card)]
    if t.is_ruff(card):
        return [t.claim("under-ruff", card)] if card in t.losers else []
    beats_some = any(t.view.ranking.beats(card, other) for other in t.out)
    return [t.claim("shed", card)] if t.is_discard(card) and is_top and beats_some else []


@tip("win-high", "Win with the card that you fear")
def win_high(t: ContractReading, card: AnyCard) -> list[Claim]:
    if card not in t.winners or not t.is_equal(card, t.winners[-1]):
        return []
    if _can_wait(t, card):
        return [t.claim("must-win", card)] if not t.losers and t.is_sure(t.cards[0]) else []
    if t.is_equal(card, t.winners[0]):
        return []
    if t.is_sure(t.winners[0]) and (t.wanted == 1 or t.has_spare):
        return [t.claim("win-high", card)]
    return [t.claim("ruff-high", card)] if t.is_ruff(card) and t.has_spare else []


@tip("win-cheaply", "Win cheaply when you need more")
def win_cheaply(t: ContractReading, card: AnyCard) -> list[Claim]:
    saves_a_better = card in t.winners[:1] and not t.is_equal(card, t.winners[-1])
    if saves_a_better and (t.wanted > 1 or t.has_missed) and (t.is_sure(card) or t.is_ruff(card)):
        return t.plainly(card)
    return []


@tip("cash-early", "Take side-suit winners early")
def cash_early(t: ContractReading, card: AnyCard) -> list[Claim]:
    may_be_ruffed = t.is_master(card) and t.is_side(card) and not t.is_sure(card)
    return [t.claim("cash-early", card)] if may_be_ruffed else []


@tip("make-a-void", "Make a void to ruff")
def make_a_void(t: ContractReading, card: AnyCard) -> list[Claim]:
    if not (t.is_side(card) and t.trumps) or t.is_sure(card):
        return []
    is_one_of_two = len(t.fellows(card)) == 2
    return [t.claim("two-from-void", card)] if is_one_of_two else t.first_true(card, "makes-void")


TIPS = by_id(
    *(count_your_tricks, heed_the_bids),
    *(cash_early, make_a_void, win_cheaply, win_high, count_sure_tricks),
    *(lead_low, lose_a_trump, duck_high, shed_danger),
)
