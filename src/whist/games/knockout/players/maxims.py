"""The maxims of play in Knock-out Whist, in the order in which Normal tries them."""

from math import comb

from whist.games.cards import AnyCard
from whist.games.knockout.players.reading import Reading
from whist.games.reasons.claims import Claim
from whist.games.reasons.maxims import Maxim


def _best_trump(table: Reading, card: AnyCard) -> list[Claim]:
    if not (table.is_trump(card) and table.is_master(card) and table.may_have_trumps):
        return []
    trickless = any(not table.view.tricks_won[seat] for seat in table.may_have_trumps)
    draws = table.claim("draws-a-lifeline" if trickless else "draws", card)
    return [*table.first_true(card, "sure-lead"), *table.safety(card), draws]


def _long_trumps(table: Reading, card: AnyCard) -> list[Claim]:
    """Against one other hand, a round of trumps is worth leading with fewer."""
    trumps, others = len(table.trumps), len(table.side_cards)
    is_long = trumps > others or (trumps == others > 1 and len(table.holders) == 1)
    if not (is_long and table.may_have_trumps and card in table.trumps[-1:]):
        return []
    return [table.claim("long-trumps" if others else "only-trumps", card)]


def _winner(table: Reading, card: AnyCard) -> list[Claim]:
    if table.is_sure(card):
        return [*table.first_true(card, "sure-lead"), *table.safety(card)]
    if not table.is_master(card) or table.meets_a_void(card):
        return []
    return [*table.first_true(card, "master-lead"), table.claim("before-a-void", card)]


def _high_card(table: Reading, card: AnyCard) -> list[Claim]:
    unruffed = [each for each in table.side_cards if not table.meets_a_void(each)]
    if not table.is_highest(card, unruffed or table.side_cards):
        return []
    if not table.is_highest(card, table.side_cards):
        return [table.claim("keeps-off-a-void", card)]
    beside_trumps = "highest-side" if table.side_cards[1:] else "only-side"
    claims = [table.claim(beside_trumps if table.trumps else "highest-of-all", card)]
    if _may_be_best(table, card) and not table.meets_a_void(card):
        claims.append(table.claim("may-be-undealt", card))
    return claims


def _may_be_best(table: Reading, card: AnyCard) -> bool:
    """Whether there is one chance in three, or more, that no higher card is in a hand."""
    unseen, higher = len(table.out), len(table.higher(card))
    undealt = unseen - sum(table.view.cards_left[seat] for seat in table.holders)
    return higher > 0 and 3 * comb(undealt, higher) >= comb(unseen, higher)


def _cheap_winner(table: Reading, card: AnyCard) -> list[Claim]:
    if card is not table.winners[0] or not table.is_sure(card):
        return []
    ruff = table.first_true(card, "over-ruff", "ruff-only", "ruff-lowest")
    return [*(ruff or table.first_true(card, "wins-cheaply", "sure-win")), *table.safety(card)]


def _ruff(table: Reading, card: AnyCard) -> list[Claim]:
    if card is not table.winners[0] or not table.is_ruff(card):
        return []
    return [*table.first_true(card, "over-ruff", "ruff-only", "ruff-lowest"), *table.safety(card)]


def _play_high(table: Reading, card: AnyCard) -> list[Claim]:
    if not (table.to_come and table.follows(card) and card in table.winners):
        return []
    if len(table.threats(card)) > len(table.threats(table.winners[-1])):
        return []
    said = table.first_true(card, "sure-win", "master", "highest-winner")
    return [*(said or [table.claim("best-try", card)]), *table.safety(card)]


def _lose_low(table: Reading, card: AnyCard) -> list[Claim]:
    if table.worth(card) != table.worth(table.cards[0]):
        return []
    why = table.first_true(card, "cannot-win", "cannot-over-ruff", "cannot-ruff", "cannot-beat")
    return [*why, *table.first_true(card, "cheapest-discard")]


LEADING = (
    Maxim("best-trump", "Lead the best trump", _best_trump),
    Maxim("long-trumps", "Lead trumps when you are long in them", _long_trumps),
    Maxim("cash-early", "Take your winners early", _winner),
    Maxim("lead-high", "With no winner to lead, lead high", _high_card),
)
WINNING = (
    Maxim("ruff", "Ruff when you can", _ruff),
    Maxim("win-cheaply", "Win as cheaply as you can", _cheap_winner),
    Maxim("play-high", "Play high: you have no partner", _play_high),
)
LOSING = (Maxim("lose-low", "When you cannot win, throw your worst", _lose_low),)


def maxims_for(table: Reading) -> tuple[Maxim[Reading], ...]:
    if table.best is None:
        return LEADING
    return WINNING if table.winners else LOSING
