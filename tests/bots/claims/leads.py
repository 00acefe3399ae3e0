"""What a club player takes each sentence about a lead to assert.

A meaning takes the `Play`, and by name whatever the sentence names. All of these also assert
that the card is a lead.
"""

from math import ceil

from tests.bots.claims import knowledge
from whist.rules import SEATS, Suit


def draws_trumps(p):
    return p.leads_trump and p.they_may_have_trumps


def is_good(p, suit):
    """A side suit that is worth protecting: a top card, or length."""
    cards = p.mine(suit)
    if suit not in p.side_suits:
        return False
    is_guarded_honour = cards[0].rank >= 12 and cards[0] in p.guarded(suit)
    return len(cards) >= 4 or p.is_master(cards[0]) or is_guarded_honour


def rivals(p, with_trumps):
    """The lengths of my other suits."""
    suits = Suit if with_trumps else p.side_suits
    return [len(p.mine(suit)) for suit in suits if suit is not p.suit]


def is_longest(p, with_trumps):
    return len(p.holding) > max(rivals(p, with_trumps), default=0)


def is_joint_longest(p, with_trumps):
    return len(p.holding) == max(rivals(p, with_trumps), default=0)


def may_make_small_ones(p):
    """There are small ones, and on the kindest break they outlast the opponents' cards."""
    holders = [seat for seat in SEATS if seat is not p.me and p.may_have(seat, p.suit)]
    rounds = ceil(len(p.out(p.suit)) / max(len(holders), 1))
    outlasts = len(p.holding) > rounds or len(p.out(p.suit)) >= 9
    return len(p.holding) >= 3 and not p.is_master(p.holding[-1]) and outlasts


def is_safe_for_now(p):
    """Both opponents may still follow, or else have no trumps."""
    with_trumps = [seat for seat in p.opponents if p.may_have(seat, p.trump)]
    if p.is_trump or not with_trumps:
        return True
    if len(with_trumps) == 2:
        return p.each_may_have(with_trumps, p.suit)
    return p.may_have(with_trumps[0], p.suit)


def drives_out_the_last(p):
    higher = p.above(p.card)
    return (
        len(higher) == 1
        and len(p.equals(p.card)) >= 2
        and not p.is_master(p.holding[0])
        and any(p.may_hold(seat, higher[0]) for seat in p.opponents)
    )


def forces(p, seat):
    return seat in p.opponents and p.is_ready_to_ruff(seat, p.suit)


def is_short(p, length):
    return len(p.holding) == length and not p.is_trump and bool(p.trumps)


def is_up_to_weakness(p):
    weak = knowledge.has_looked_weak(p.view, p.right, p.suit)
    return weak and p.may_have(p.partner, p.suit) and not p.they_can_ruff(p.suit)


def is_through_strength(p):
    strong = any(p.may_hold(p.left, card) for card in p.out(p.suit)[:2])
    return p.opened(p.left, p.suit) and strong


def avoids(p, suit):
    return suit is not p.suit and bool(p.mine(suit))


def waits_in(p, suit):
    """I keep off a suit in which a high card of mine could be caught."""
    return avoids(p, suit) and bool(p.guarded(suit))


def gives_ruff_and_discard(p, suit):
    return p.they_can_ruff(suit) and all(p.has_none(seat, suit) for seat in p.opponents)


def stops_drawing(p):
    gone = all(p.has_none(seat, p.trump) for seat in p.opponents)
    return avoids(p, p.trump) and gone and p.may_have(p.partner, p.trump)


def two_for_one(p):
    return p.is_trump and p.has_none(p.partner, p.trump) and p.each_may_have(p.opponents, p.trump)


def is_biggest(p, cards):
    return p.card in cards and p.card.rank == max(card.rank for card in cards)


def side_cards(p):
    return [card for card in p.view.hand if card.suit is not p.trump]


MEANINGS = {
    "the-rest-after-trumps": lambda p: draws_trumps(p) and p.takes_the_rest,
    "best-trump": lambda p: p.is_trump and p.is_master(p.card),
    "lead-the-best": lambda p: p.is_master(p.card),
    "lead-high": lambda p, suit: (
        suit is p.suit and p.is_as_good_as(p.holding[0]) and not p.is_master(p.card)
    ),
    "leads-instead": lambda p, suit, kept: suit is p.suit and avoids(p, kept),
    "answer": lambda p: p.is_trump and p.has_called(p.partner),
    "return-trumps": lambda p: draws_trumps(p) and p.partner_led_trumps_first,
    "five-trumps": lambda p: draws_trumps(p) and p.began_with(p.trump) >= 5,
    "four-trumps": lambda p, suit: (
        draws_trumps(p) and p.began_with(p.trump) >= 4 and is_good(p, suit)
    ),
    "draw-with-best": lambda p: draws_trumps(p) and p.is_master(p.card),
    "two-for-one": two_for_one,
    "go-on-with-trumps": lambda p: draws_trumps(p) and p.opened(p.me, p.trump),
    "cash-now": lambda p: (
        p.is_master(p.card) and not p.is_trump and p.they_may_have_trumps and is_safe_for_now(p)
    ),
    "cash-safely": lambda p: (
        p.is_master(p.card) and not any(p.may_ruff(seat, p.suit) for seat in p.opponents)
    ),
    "cash-no-trump": lambda p: p.is_master(p.card) and not p.trump,
    "only-a-trump": lambda p: p.is_master(p.card) and not p.is_trump and p.they_may_have_trumps,
    "partner-may-ruff": lambda p, suit: suit is p.suit and p.is_ready_to_ruff(p.partner, suit),
    "return-suit": lambda p, suit: (
        suit is p.suit and p.opened(p.partner, suit) and p.may_have(p.partner, suit)
    ),
    "force": lambda p, seat, suit: (
        suit is p.suit and forces(p, seat) and p.has_shown_strong_trumps(seat)
    ),
    "sequence": lambda p, suit: suit is p.suit and p.heads_sequence and not p.they_can_ruff(suit),
    "drive-out": lambda p, suit: suit is p.suit and drives_out_the_last(p),
    "singleton": lambda p, suit: suit is p.suit and is_short(p, 1),
    "doubleton": lambda p, suit: suit is p.suit and is_short(p, 2),
    "longest": lambda p, suit: suit is p.suit and is_longest(p, with_trumps=True),
    "longest-but-trumps": lambda p, suit: (
        suit is p.suit and p.trump and not p.is_trump and is_longest(p, with_trumps=False)
    ),
    "joint-longest": lambda p, suit: suit is p.suit and is_joint_longest(p, with_trumps=True),
    "joint-longest-but-trumps": lambda p, suit: (
        suit is p.suit and p.trump and not p.is_trump and is_joint_longest(p, with_trumps=False)
    ),
    "own-suit": lambda p, suit: suit is p.suit and p.opened(p.me, suit),
    "small-ones-after-trumps": lambda p: may_make_small_ones(p) and p.out(p.trump),
    "small-ones": may_make_small_ones,
    "high-kept": lambda p, suit: suit is p.suit and not p.is_as_good_as(p.holding[0]),
    "up-to-weakness": lambda p, seat, suit: (
        suit is p.suit and seat is p.right and is_up_to_weakness(p)
    ),
    "through-strength": lambda p, seat, suit: (
        suit is p.suit and seat is p.left and is_through_strength(p)
    ),
    "wait-in": waits_in,
    "nothing-to-lose": lambda p, suit: (
        suit is p.suit and p.holding[0].rank < 11 and len(p.above(p.holding[0])) > 1
    ),
    "no-ruff-and-discard": lambda p, suit: avoids(p, suit) and gives_ruff_and_discard(p, suit),
    "holds-the-last": lambda p, suit: (
        avoids(p, suit) and not p.out(suit) and gives_ruff_and_discard(p, suit)
    ),
    "their-trumps-gone": stops_drawing,
    "keep-from-ruff": lambda p, suit, seat: (
        avoids(p, suit) and seat in p.opponents and p.may_ruff(seat, suit)
    ),
    "keep-from-partners-void": lambda p, suit: (
        avoids(p, suit) and p.has_none(p.partner, suit) and not p.may_ruff(p.partner, suit)
    ),
    "partner-has-none": lambda p, suit: avoids(p, suit) and p.has_none(p.partner, suit),
    "must-ruff-to-win": lambda p, seat, suit: suit is p.suit and forces(p, seat),
    "plain-lead": lambda p, suit: (
        suit is p.suit and p.is_usual_lead and len(p.holding) < len(p.view.hand)
    ),
    "leads-trump": lambda p: p.is_trump,
    "leads": lambda p, suit: suit is p.suit,
    "big-lead": lambda p: p.trump and is_biggest(p, side_cards(p)),
    "big-lead-of-all": lambda p: is_biggest(p, p.view.hand),
    "small-lead": lambda p, suit: suit is p.suit and p.is_lowest,
    "fourth-best": lambda p: p.holding[3:4] == [p.card],
    "higher-of-two": lambda p: len(p.holding) == 2 and p.is_highest,
    "lowest-of-several": lambda p: len(p.holding) >= 3 and p.is_lowest,
    "top-of-equals": lambda p: p.heads_sequence,
}
