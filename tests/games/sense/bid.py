"""The sure things of Bid Whist. Each gives the moves that keep it. `p` is a `Play`."""

from copy import copy

from tests.games.sense.counting import (
    after_a_round,
    from_the_top,
    is_trump,
    lose_low,
    trump_tricks,
    win_cheaply,
    without,
)
from whist.games import Ranking
from whist.rules import Suit


def under(p, ranking):
    named = copy(p)
    named.ranking, named.trump = ranking, ranking.trump
    named.suit_of, named.beats = ranking.suit_of, ranking.beats
    return named


def is_sure_bid(p, bid):
    ways = [bid.direction == "downtown"] if bid.direction else [False, True]
    rankings = [Ranking(suit, way) for way in ways for suit in (Suit if bid.direction else [None])]
    out = p.view.unseen
    return any(
        bool(p.hand.deal.rest)
        + from_the_top(named, p.held, out, [card for card in out if is_trump(named, card)])
        >= 6 + bid.number
        for named in (under(p, ranking) for ranking in rankings)
    )


def no_pass(p):
    has_one = p.bidder != p.partner and any(is_sure_bid(p, bid) for bid in p.open_bids)
    return [bid.move for bid in p.open_bids if has_one]


def discards(p, is_wanted):
    cards = [card for card in p.held if p.hand.stage == "discarding" and is_wanted(card)]
    return [f"discard:{card}" for card in cards]


def losers_go(p):
    losers = discards(p, lambda card: not is_trump(p, card) and not p.is_winner(card))
    return losers if len(losers) + len(p.hand.discards) >= len(p.hand.deal.rest) else []


def our_side(p):
    return "NS" if p.seat in "NS" else "EW"


def goal(p):
    return 8 - p.high.number if p.bidder in p.opponents else 6 + p.high.number


def holds_the_book(p, card):
    """No opponent still to play can have a card that beats it."""
    behind = [seat for seat in p.to_come if seat in p.opponents]
    rivals = [other for seat in behind for other in p.may_hold[seat]]
    return bool(p.suit_of(card)) and not any(p.beats(other, card) for other in rivals)


def sure_books(p, card):
    kept, cutters, suit = without(p.held, card), p.their_trumps, p.suit_of(card)
    later = trump_tricks(p, kept, set(cutters))
    if card in p.losers:
        return later + (p.is_partners and holds_the_book(p, p.best))
    if not holds_the_book(p, card):
        return trump_tricks(p, p.held, set(cutters))
    if p.partner in p.to_come and p.better_with(p.partner, card):
        return 1 + later
    out, cutters = list(p.out), list(set(cutters))
    if not p.best:
        out = out if is_trump(p, card) else after_a_round(p, out, suit)
        cutters = after_a_round(p, cutters, suit)
    return 1 + max(later, from_the_top(p, kept, out, cutters))


def deciding(p):
    wanted = goal(p) - p.hand.tricks_won[our_side(p)]
    return [card for card in p.legal if 0 < wanted <= sure_books(p, card)]


def dangers(p, card):
    """What the next opponent may follow with, or if known to be out cut with, to beat a card."""
    suit = p.led if p.may_have(p.left, p.led) else p.trump
    return [c for c in p.may_have(p.left, suit) if p.to_come and p.beats(c, card)]


def partners_book(p):
    return p.losers if p.is_partners and not dangers(p, p.best) else []


def take_the_book(p):
    if p.is_partners or len(p.trick.plays) < 2 or not p.winners:
        return []
    least = min(p.winners, key=p.price)
    return [] if p.is_void and (not p.above(least) or dangers(p, least)) else p.winners


def third_seat_high(p):
    if len(p.trick.plays) != 2 or p.is_void:
        return []
    left = {card: len(dangers(p, card if card in p.winners else p.best)) for card in p.legal}
    return [card for card in p.legal if left[card] - min(left.values()) < 2]


def keep_aces(p):
    spare = [card for card in p.legal if p.is_void and not is_trump(p, card) and card[1] != "A"]
    return spare and [*spare, *p.trumps]


def leading(thing):
    return lambda p: thing(p) if p.card and not p.led else []


def following(thing):
    return lambda p: thing(p) if p.card and p.led else []


THINGS = {
    "Never pass with a sure bid": no_pass,
    "At no trump, discard the jokers": lambda p: discards(p, lambda card: not p.suit_of(card)),
    "Discard losers": losers_go,
    "Never cut partner's winner": following(lambda p: partners_book(p) if p.is_void else []),
    "Take the books that decide the bid": lambda p: deciding(p) if p.card else [],
    "Lead no joker at no trump": leading(lambda p: [c for c in p.legal if p.suit_of(c)]),
    "Do not pull only partner's trumps": leading(lambda p: [] if p.their_trumps else p.side),
    "Leave partner's book alone": following(partners_book),
    "Take the book with your side's last card": following(take_the_book),
    "Third seat high": following(third_seat_high),
    "At no trump, throw a joker first": following(
        lambda p: [card for card in p.legal if not p.suit_of(card)]
    ),
    "Keep your aces": following(keep_aces),
    "Win cheaply": following(win_cheaply),
    "Lose low": following(lose_low),
}

PROMISES = {
    "Take the books that decide the bid": lambda p, end: end.tricks_won[our_side(p)] >= goal(p)
}
