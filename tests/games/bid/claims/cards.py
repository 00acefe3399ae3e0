"""What the sentences of the play mean. `p` is a `Play`."""

from tests.games.sense.bid import deciding
from whist.games.bid import VARIANT
from whist.games.bid.players.evaluator import BOOKS, EVALUATOR, MAKES, POINTS, SETS


def usual(p):
    return VARIANT.player("normal").choose(p.view).move


def does_better(p, part):
    """Only a search can tell, so one is run again, in other worlds than the player's."""
    worth = EVALUATOR.worth(p.view, [usual(p), p.card], 300, seed=1)
    return not worth.parts[part].gain(p.card, usual(p)).is_surely_a_loss


def first_discard(p, seat):
    """The first card of a side suit that the seat played to a book of another, with this move."""
    hand = p.hand.play(p.move)
    for trick in (*hand.tricks, hand.trick):
        card = dict(trick.plays).get(seat)
        if card and p.suit_of(card) not in (None, p.trump, trick.suit_led):
            return card
    return None


def shows_a_suit(p):
    is_headed = p.is_weakest and p.above(p.card) and not p.above(p.mine(p.suit)[-1])
    return first_discard(p, p.seat) is p.card and p.seat != p.bidder and is_headed


def was_shown(p):
    card = first_discard(p, p.partner)
    return leads_side(p) and card and p.suit_of(card) is p.suit and p.partner != p.bidder


def keeps_at_the_top(p, other, below):
    return other is not p.suit and len(p.above(p.mine(other)[-1])) == below < len(p.mine(other))


def pulls(p):
    return not p.best and p.is_trump and p.their_trumps


def leads_side(p):
    return not p.best and p.card in p.side


def is_cut(p, card):
    return any(p.may_cut(seat, p.suit_of(card)) for seat in p.opponents)


def is_longest(p, cards):
    return all(len(p.mine(p.suit_of(card))) <= len(p.mine(p.suit)) for card in cards)


def partner_led_it(p):
    leads = (trick.plays[0] for trick in p.hand.tricks)
    return any(seat == p.partner and p.suit_of(card) is p.suit for seat, card in leads)


def forces(p, seat):
    return leads_side(p) and seat[0] == p.bidder in p.opponents and p.may_cut(seat, p.suit)


def dangers(p, card):
    """What the next opponent could follow with, or cut with if known to be out, to beat a card."""
    beaters = p.may_beat(p.left, card) if p.comes(p.left) else []
    return [c for c in beaters if p.suit_of(c) is p.led or not p.may_have(p.left, p.led)]


def is_safest(p):
    return p.wins and len(dangers(p, p.card)) == min(len(dangers(p, card)) for card in p.winners)


def leaves_it(p):
    return p.is_partners and not p.wins


def trumps_with_others(p):
    others = (card for seat in (*p.opponents, p.partner) for card in p.hand.held(seat))
    return sum(p.suit_of(card) is p.trump for card in others)


def saves_strength(p):
    return len(p.to_come) == 2 and p.is_weakest and p.suit is p.led and not p.is_best


LEADS = {
    "pull-with-best": lambda p: pulls(p) and not p.above(p.card),
    "drive-trumps": lambda p: pulls(p) and any(p.beats(c, p.card) for c in p.their_trumps),
    "help-pull": lambda p: pulls(p) and p.is_best and p.bidder == p.partner,
    "starts-with-trumps": lambda p: pulls(p) and p.is_best and p.bidder == p.seat,
    "cash-now": lambda p: (
        leads_side(p) and not p.above(p.card) and p.their_trumps and not is_cut(p, p.card)
    ),
    "cash-safely": lambda p: not p.best and not any(p.may_beat(s, p.card) for s in p.opponents),
    "partner-may-cut": lambda p: leads_side(p) and p.may_cut(p.partner, p.suit),
    "force": forces,
    "return-suit": lambda p: leads_side(p) and partner_led_it(p) and p.may_have(p.partner, p.suit),
    "shown-suit": was_shown,
    "draws-trumps": pulls,
    "keeps-control": lambda p: pulls(p) and p.above(p.card) and not p.above(p.trumps[-1]),
    "draws-out": lambda p: (
        not p.led and any(p.above(card) for card in p.mine(p.suit) if card is not p.card)
    ),
    "keeps-winner": lambda p, other: keeps_at_the_top(p, other, below=0),
    "keeps-guarded": lambda p, other: keeps_at_the_top(p, other, below=1),
    "drive-out": lambda p: leads_side(p) and p.is_best and 0 < len(p.above(p.card)) <= 3,
    "set-up": lambda p: (
        leads_side(p) and p.is_weakest and not p.is_best and p.above(p.mine(p.suit)[1])
    ),
    "longest": lambda p: is_longest(p, [*p.side, *p.trumps]),
    "longest-but-trumps": lambda p: p.trump and is_longest(p, p.side),
    "keep-from-cut": lambda p, other, seat: (
        other is not p.suit and p.mine(other) and p.comes(seat) and p.may_cut(seat, other)
    ),
    "all-may-be-cut": lambda p: leads_side(p) and all(is_cut(p, card) for card in p.side),
    "nothing-to-cash": lambda p: (
        p.trump and p.above(p.card) and all(p.above(c) or is_cut(p, c) for c in p.side)
    ),
    "nothing-to-cash-no-trump": lambda p: not p.trump and all(map(p.above, p.side)),
    "sets-suit": lambda p: p.best and not p.led and p.suit,
    "sequence": lambda p, next: next in p.held and next is not p.card and p.is_equal(next),
    "trumps-out": lambda p, count: trumps_with_others(p) == count > 1,
    "one-trump-out": lambda p: trumps_with_others(p) == 1,
    "big-lead": lambda p: not p.best and p.trumps and p.is_dearest(p.side),
    "big-lead-of-all": lambda p: not p.best and p.is_dearest(p.held),
    "leaves-trumps-out": lambda p: leads_side(p) and p.their_trumps and not p.above(p.trumps[-1]),
}

FOLLOWS = {
    "partner-has-won": lambda p: leaves_it(p) and not (p.to_come and p.may_beat(p.left, p.best)),
    "partner-is-best": lambda p: (
        leaves_it(p)
        and p.led is not p.trump
        and all(p.suit_of(card) is p.trump for card in p.may_beat(p.left, p.best))
    ),
    "cannot-help": lambda p: (
        leaves_it(p) and all(len(dangers(p, c)) == len(dangers(p, p.best)) for c in p.winners)
    ),
    "cannot-make-sure": lambda p, seat: (
        leaves_it(p) and p.may_cut(seat, p.led) and all(p.may_beat(seat, c) for c in p.trumps)
    ),
    "trusts-partner": leaves_it,
    "weakest-overtakes": lambda p: p.is_partners and p.wins and p.is_weakest and p.suit is p.led,
    "overtakes": lambda p: p.is_partners and p.wins and p.card in deciding(p),
    "gives-weakest": lambda p: p.is_weakest,
    "enough": lambda p, seat: (
        p.wins and p.comes(seat) and p.above(p.card) and not p.better_with(seat, p.card)
    ),
    "make-pay": lambda p: len(p.to_come) == 1 and is_safest(p),
    "left-may-cut": lambda p, seat: (
        p.comes(seat) and p.may_cut(seat, p.led) and p.is_cheapest(p.winners)
    ),
    "second-seat": lambda p: saves_strength(p) and p.may_beat(p.partner, p.best),
    "cut-safely": lambda p, seat: (
        p.ruffs and p.comes(seat) and p.may_cut(seat, p.led) and not p.may_beat(seat, p.card)
    ),
    "cut-well": lambda p, seat: (
        p.ruffs
        and p.comes(seat)
        and len(p.may_beat(seat, p.card)) < len(p.may_beat(seat, min(p.winners, key=p.price)))
    ),
    "partner-in-danger": lambda p, seat: p.is_partners and p.comes(seat) and dangers(p, p.best),
    "cannot-follow": lambda p: p.is_void and not p.winners,
    "joker-must-go": lambda p: p.hand.rules.throw_jokers and p.is_void and not p.suit,
    "throws-joker": lambda p: p.discards and not p.suit,
    "throws-loser": lambda p: p.discards and p.above(p.card) and not all(map(p.above, p.side)),
    "throws-weakest": lambda p: p.discards and p.is_weakest,
    "guards": lambda p, other, guarded: (
        other is not p.suit
        and p.mine(other)[-1] is guarded
        and len(p.mine(other)) == len(p.above(guarded)) + 1 > 1
    ),
    "heads-suit": lambda p, top: top is p.mine(p.suit)[-1] and not p.above(top),
    "shows-suit": shows_a_suit,
    "shuts-out": lambda p, seat: (
        p.wins and p.comes(seat) and len(dangers(p, p.card)) < len(dangers(p, p.best))
    ),
    "takes-the-lead": lambda p: p.is_partners and p.wins and not dangers(p, p.card),
    "grab": lambda p: p.wins and p.is_best,
    "should-help": lambda p, seat: (
        leaves_it(p) and p.comes(seat) and p.winners and dangers(p, p.best)
    ),
}

ANYWHERE = {
    "saves-trump": lambda p: not p.is_trump and usual(p) in p.trumps,
    "saves-better": lambda p: not p.is_best,
    "only-trumps": lambda p: len(p.trumps) == len(p.held),
    "unsupported": lambda p: any(p.comes(s) and p.better_with(s, p.card) for s in p.opponents),
    "into-a-cut": lambda p, seat: p.comes(seat) and p.may_cut(seat, p.suit),
    "sure-to-make": lambda p: p.bidder not in p.opponents and p.card in deciding(p),
    "sure-to-set": lambda p: p.bidder in p.opponents and p.card in deciding(p),
    "makes-more-often": lambda p: p.bidder not in p.opponents and does_better(p, MAKES),
    "sets-more-often": lambda p: p.bidder in p.opponents and does_better(p, SETS),
    "more-books": lambda p: does_better(p, BOOKS),
    "scores-better": lambda p: does_better(p, POINTS),
    "usual-card": lambda p, usual, of=usual: usual is of(p) is not p.card,
}

TIPS = {
    "pull-trumps": lambda p: pulls(p) and p.bidder not in p.opponents,
    "cash-winners": lambda p: not p.led and p.card in p.side and not p.above(p.card),
    "give-a-cut": LEADS["partner-may-cut"],
    "force-the-bidder": lambda p: forces(p, p.bidder),
    "return-suit": lambda p: LEADS["return-suit"](p) or was_shown(p),
    "show-a-suit": shows_a_suit,
    "drive-out": LEADS["drive-out"],
    "set-up": LEADS["set-up"],
    "make-a-void": lambda p: leads_side(p) and p.is_best and p.is_weakest and p.trumps,
    "leave-partners-book": leaves_it,
    "win-cheaply": lambda p: (
        p.wins
        and not p.is_partners * (not dangers(p, p.best))
        and all(len(dangers(p, c)) > 0 for c in p.winners if p.price(c) < p.price(p.card))
        and not p.is_equal(max(p.winners, key=p.price))
    ),
    "take-the-book": lambda p: p.wins and not (p.comes(p.left) and p.better_with(p.left, p.card)),
    "second-seat": saves_strength,
    "third-seat": FOLLOWS["make-pay"],
    "cut": lambda p: p.ruffs,
    "give-up-weakest": lambda p: not p.winners and p.is_cheapest(p.legal),
    "keep-winners": lambda p: p.discards and (not p.suit or p.above(p.card)),
}

MEANINGS = LEADS | FOLLOWS | ANYWHERE
