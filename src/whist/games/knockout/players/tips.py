"""Knock-out Whist's tips, and the order in which Normal tries those for the play."""

from math import comb

from whist.games.cards import AnyCard
from whist.games.knockout.players import dog, naming
from whist.games.knockout.players.reading import KnockoutReading
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import Tip, by_id, tip


@tip("best-trump", "Lead the best trump")
def best_trump(table: KnockoutReading, card: AnyCard) -> list[Claim]:
    if not (table.is_trump(card) and table.is_master(card) and table.may_have_trumps):
        return []
    trickless = any(not table.view.tricks_won[seat] for seat in table.may_have_trumps)
    draws = table.claim("draws-a-lifeline" if trickless else "draws", card)
    return [*table.first_true(card, "sure-lead"), *table.safety(card), draws]


@tip("long-trumps", "Lead trumps when you are long in them")
def long_trumps(table: KnockoutReading, card: AnyCard) -> list[Claim]:
    """Against one other hand, a round of trumps is worth leading with fewer."""
    trumps, others = len(table.trumps), len(table.side_cards)
    is_long = trumps > others or (trumps == others > 1 and len(table.holders) == 1)
    if not (is_long and table.may_have_trumps and card in table.trumps[-1:]):
        return []
    return [table.claim("long-trumps" if others else "only-trumps", card)]


@tip("cash-early", "Take your winners early")
def cash_early(table: KnockoutReading, card: AnyCard) -> list[Claim]:
    if table.is_sure(card):
        return [*table.first_true(card, "sure-lead"), *table.safety(card)]
    if not table.is_master(card) or table.meets_a_void(card):
        return []
    return [*table.first_true(card, "master-lead"), table.claim("before-a-void", card)]


@tip("lead-high", "With no winner to lead, lead high")
def lead_high(table: KnockoutReading, card: AnyCard) -> list[Claim]:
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


def _may_be_best(table: KnockoutReading, card: AnyCard) -> bool:
    """Whether there is one chance in three, or more, that no higher card is in a hand."""
    unseen, higher = len(table.out), len(table.higher(card))
    undealt = unseen - sum(table.view.cards_left[seat] for seat in table.holders)
    return higher > 0 and 3 * comb(undealt, higher) >= comb(unseen, higher)


@tip("win-cheaply", "Win as cheaply as you can")
def win_cheaply(table: KnockoutReading, card: AnyCard) -> list[Claim]:
    if card is not table.winners[0] or not table.is_sure(card):
        return []
    ruff = table.first_true(card, "over-ruff", "ruff-only", "ruff-lowest")
    return [*(ruff or table.first_true(card, "wins-cheaply", "sure-win")), *table.safety(card)]


@tip("ruff", "Ruff when you can")
def ruff(table: KnockoutReading, card: AnyCard) -> list[Claim]:
    if card is not table.winners[0] or not table.is_ruff(card):
        return []
    return [*table.first_true(card, "over-ruff", "ruff-only", "ruff-lowest"), *table.safety(card)]


@tip("play-high", "Play high: you have no partner")
def play_high(table: KnockoutReading, card: AnyCard) -> list[Claim]:
    if not (table.to_come and table.follows(card) and card in table.winners):
        return []
    if len(table.threats(card)) > len(table.threats(table.winners[-1])):
        return []
    said = table.first_true(card, "sure-win", "master", "highest-winner")
    return [*(said or [table.claim("best-try", card)]), *table.safety(card)]


@tip("lose-low", "When you cannot win, throw your worst")
def lose_low(table: KnockoutReading, card: AnyCard) -> list[Claim]:
    if table.worth(card) != table.worth(table.cards[0]):
        return []
    why = table.first_true(card, "cannot-win", "cannot-over-ruff", "cannot-ruff", "cannot-beat")
    return [*why, *table.first_true(card, "cheapest-discard")]


LEADING = (best_trump, long_trumps, cash_early, lead_high)
WINNING = (ruff, win_cheaply, play_high)
LOSING = (lose_low,)
TIPS = by_id(naming.name_longest, *LEADING, *WINNING, *LOSING, dog.dog_waits, dog.dog_pounces)


def tips_at(table: KnockoutReading) -> tuple[Tip[KnockoutReading], ...]:
    if table.best is None:
        return LEADING
    return WINNING if table.winners else LOSING
